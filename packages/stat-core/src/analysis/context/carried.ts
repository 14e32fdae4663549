import { nextCompactionAt, type Run, runsOf, type Session, type Turn } from '../../model/session.ts'
import { mcpServerOf } from '../../model/tools.ts'
import { toUsd } from '../../pricing/money.ts'
import { compareText, groupBy, sumOf } from '../../support/collections.ts'
import { fixedPromptOf, resultSizesOf } from './growth.ts'

/** What it cost to send one part of the context with request after request. */
export interface CarriedCost {
  /** `fixed` is the instructions, tools and opening message. `conversation` is later prompts, replies and summaries. */
  kind: 'fixed' | 'conversation' | 'tool' | 'mcp-server'
  /** Of the tool or server whose results these are. */
  name: string | null
  /** How many it added to the context. */
  tokens: number
  costUsd: number
  /** Of all that the session's prompts cost, from 0 to 1. Output is no part of it. */
  share: number
}

/** `held` is what is in the context now. */
interface Part extends Pick<CarriedCost, 'kind' | 'name' | 'tokens'> {
  held: number
  cost: number
}

/** Dearest first. They add up to the cost of the session's input, cache writes and cache reads. */
export function carriedCostsOf(session: Session): CarriedCost[] {
  const parts = runsOf(session).flatMap(partsOf)
  const whole = sumOf(parts, ({ cost }) => cost)
  return [...groupBy(parts, ({ kind, name }) => `${kind} ${name}`).values()]
    .map((alike) => {
      const { kind, name } = alike[0] as Part
      const cost = sumOf(alike, (part) => part.cost)
      return {
        kind,
        name,
        tokens: Math.round(sumOf(alike, ({ tokens }) => tokens)),
        costUsd: toUsd(cost),
        share: cost / whole,
      }
    })
    .filter(({ costUsd }) => costUsd > 0)
    .sort((a, b) => b.costUsd - a.costUsd || compareText(a.name, b.name))
}

function partsOf(run: Run): Part[] {
  const parts: Part[] = []
  function partFor(kind: Part['kind'], name: string | null = null): Part {
    const known = parts.find((part) => part.kind === kind && part.name === name)
    return known ?? (parts[parts.push({ kind, name, tokens: 0, held: 0, cost: 0 }) - 1] as Part)
  }
  const [fixed, conversation] = [partFor('fixed'), partFor('conversation')]
  const resultsByTurn = groupBy(resultSizesOf(run), ([call]) => call.turn)

  run.turns.forEach((turn, index) => {
    const previous = run.turns[index - 1]
    const added: [Part, number][] = previous ? [] : [[fixed, Math.min(fixedPromptOf(run), turn.context)]]
    if (previous !== undefined && nextCompactionAt(run, previous.at) <= turn.at) {
      for (const part of parts) if (part !== fixed) part.held = 0
    } else {
      for (const [{ tool }, tokens] of resultsByTurn.get(index - 1) ?? []) {
        const server = mcpServerOf(tool)
        added.push([server === null ? partFor('tool', tool) : partFor('mcp-server', server), tokens])
      }
    }
    const rest = turn.context - sumOf(parts, ({ held }) => held) - sumOf(added, ([, tokens]) => tokens)
    if (rest > 0) added.push([conversation, rest])
    else shrink(parts, fixed, -rest)
    charge(turn, parts, added)
  })
  return parts
}

/** Clients drop old results without saying which. */
function shrink(parts: Part[], fixed: Part, tokens: number): void {
  const loose = parts.filter((part) => part !== fixed)
  const held = sumOf(loose, (part) => part.held)
  for (const part of loose) part.held *= held > tokens ? 1 - tokens / held : 0
}

/** New tokens pay for being written, and the older ones share the rest. */
function charge(turn: Turn, parts: Part[], added: [Part, number][]): void {
  const [old, fresh] = [sumOf(parts, ({ held }) => held), sumOf(added, ([, tokens]) => tokens)]
  const whole = turn.readCost + turn.writeCost
  const freshCost = old === 0 ? whole : turn.writeCost * Math.min(1, fresh / (turn.context - turn.readTokens || 1))
  if (old > 0) for (const part of parts) part.cost += ((whole - freshCost) * part.held) / old
  for (const [part, tokens] of added) {
    if (tokens > 0) part.cost += (freshCost * tokens) / fresh
    part.held += tokens
    part.tokens += tokens
  }
}
