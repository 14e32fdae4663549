// A headless run prints a reply before its output is counted, and some replies not at all. Only its results are whole.

import { MAIN } from '../../../model/facts.ts'
import {
  addQuantities,
  type Charge,
  netCacheWrites,
  noQuantities,
  promptTokens,
  QUANTITY_KEYS,
  type Quantities,
  totalTokens,
} from '../../../model/tokens.ts'
import { NOT_ITEMISED_AGENT } from '../vocabulary.ts'

/** A request that no result has covered yet. */
export interface Reply {
  id: string
  agentId: string
  at: number
  charges: [Charge, ...Charge[]]
  complete: boolean
}

/** What one result says, or several in a row. */
export interface Bill {
  id: string
  /** How many results, and short ids of the first and the latest of them. */
  statements: number
  ids: string[]
  at: number
  /** The main thread's own requests: how many, and their sum. */
  turns: number
  main: Charge
}

/** By the client's name for each model, what was billed less what is counted. Below zero, a request is still under way. */
export type Owed = [model: string, quantities: Quantities][]

const MAX_TURNS = 10_000

/** The replies made whole, and more for what none of them shows. Together they use up `owed`. */
export function settle(printed: readonly Reply[], bill: Bill, owed: Owed): Reply[] {
  const models = owed.map(([model]) => model)
  const main = { ...bill.main, model: billedName(bill.main.model, models) ?? modelThatCovers(bill.main, owed) }
  const replies = printed.map((reply) => structuredClone(reply))
  if (!replies.some(({ agentId }) => agentId === MAIN)) replies.push(...mainRepliesOf({ ...bill, main }))

  const accountOf = ({ model }: Charge) => billedName(model, models) ?? main.model
  const balances = new Map(owed)
  for (const charge of replies.flatMap(({ charges }) => charges)) {
    addQuantities(balances.get(accountOf(charge)) ?? noQuantities(), charge, -1)
  }

  const ofMain = replies.filter(({ agentId }) => agentId === MAIN)
  const mainOutput = ofMain.reduce((left, { charges }) => left - charges[0].outputTokens, main.outputTokens)
  const isOpenOn = (model: string) => (reply: Reply) => !reply.complete && accountOf(reply.charges[0]) === model
  for (const [model, balance] of owed) {
    netCacheWrites(balance)
    if (model === main.model)
      giveOutput(ofMain.filter(isOpenOn(model)), Math.min(mainOutput, balance.outputTokens), balance)
    const open = replies.filter(isOpenOn(model))
    const hasHidden = promptTokens(aboveZero(balance)) > 0
    giveOutput(open, Math.floor((balance.outputTokens * open.length) / (open.length + Number(hasHidden) || 1)), balance)

    const rest = aboveZero(balance)
    if (totalTokens(rest) + rest.webSearches === 0) continue
    addQuantities(balance, rest, -1)
    const charge: Charge = { ...main, ...rest, model, fast: main.fast && model === main.model, isSum: true }
    replies.push({
      id: `${bill.id} ${model}`,
      agentId: NOT_ITEMISED_AGENT,
      at: bill.at,
      charges: [charge],
      complete: true,
    })
  }
  return replies
}

/** The client bills under the name that it asked for, which may have a suffix or a provider's prefix. */
function billedName(answered: string, models: readonly string[]): string | undefined {
  const spellings = models.filter((model) => model.includes(answered) || answered.includes(model.replace(/\[.*/, '')))
  return spellings.includes(answered) ? answered : spellings[0]
}

function modelThatCovers(main: Charge, owed: Owed): string {
  const covers = ([, billed]: Owed[number]) =>
    billed.outputTokens >= main.outputTokens && promptTokens(billed) >= promptTokens(main)
  return (owed.find(covers) ?? owed[0])?.[0] ?? main.model
}

/** `--output-format json` prints no reply, so each is taken to be of the average size. */
function mainRepliesOf({ id, at, turns, main }: Bill): Reply[] {
  const count = totalTokens(main) === 0 ? 0 : Math.min(Math.max(turns, 1), MAX_TURNS)
  return Array.from({ length: count }, (_, index) => {
    const charge = { ...main }
    for (const key of QUANTITY_KEYS) charge[key] = shareOf(main[key], index, count)
    return { id: `${id} ${index}`, agentId: MAIN, at, charges: [charge], complete: true }
  })
}

function giveOutput(replies: readonly Reply[], tokens: number, balance: Quantities): void {
  replies.forEach((reply, index) => {
    const share = shareOf(Math.max(tokens, 0), index, replies.length)
    reply.charges[0].outputTokens += share
    reply.complete = true
    balance.outputTokens -= share
  })
}

/** Whole numbers that add up to `total`. */
function shareOf(total: number, index: number, count: number): number {
  return Math.floor(total / count) + Number(index < total % count)
}

function aboveZero(balance: Quantities): Quantities {
  const positive = noQuantities()
  for (const key of QUANTITY_KEYS) positive[key] = Math.max(0, balance[key])
  return positive
}
