// What hooks put in the journal for the ledger itself.

import { FactSet } from '../../model/fact-set.ts'
import { blankRun, ClaimRank, MAIN, type ToolCallFact } from '../../model/facts.ts'
import { ORIGINAL_SOURCE } from '../../model/source-names.ts'
import type { ContextEntry } from '../../model/work.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { sourceNamed } from '../../sources/index.ts'
import { asCount, asLabel, asObject, isObject } from '../../support/json.ts'
import type { JournalHandler } from '../modules/module.ts'
import { storeBatches } from './write.ts'

export function contextHandler(book: PriceBook): JournalHandler {
  return (connection, lines) => {
    const contexts = lines.flatMap((line) => readContextEntry(line) ?? [])
    storeBatches(connection, book, [{ facts: new FactSet().withRepeats(), cursors: [], contexts }])
    return { damaged: lines.length - contexts.length }
  }
}

export function toolCallHandler(book: PriceBook): JournalHandler {
  return (connection, lines) => {
    const facts = new FactSet()
    const damaged = lines.filter((line) => !readToolCallEntry(line, facts)).length
    storeBatches(connection, book, [{ facts: facts.withRepeats(), cursors: [] }])
    return { damaged }
  }
}

/** Adds an entry's facts, which any transcript outranks. Returns whether it was one. */
function readToolCallEntry(line: unknown, facts: FactSet): boolean {
  const entry = asObject(line)
  const [id, sessionId, name, project] = [entry.id, entry.sessionId, entry.name, entry.cwd].map(asLabel)
  const at = timeOf(entry.at)
  if (!id || !sessionId || !name || at === null) return false

  const source = ORIGINAL_SOURCE
  const evidence = ClaimRank.hook
  const outcome = asObject(entry.outcome)
  const endedAt = timeOf(outcome.at)
  const call: ToolCallFact = {
    id,
    use: {
      owner: { source, sessionId, agentId: asLabel(entry.agentId) ?? MAIN, evidence, openedAt: at },
      name,
      at,
      position: 0,
      filePath: asLabel(entry.filePath),
      target: typeof entry.target === 'number' ? entry.target : null,
      agentType: asLabel(entry.agentType),
      description: asLabel(entry.description),
    },
    result:
      endedAt === null
        ? null
        : {
            evidence,
            at: endedAt,
            isError: outcome.isError === true,
            bytes: 0,
            errorText: asLabel(outcome.errorText),
            errorCode: null,
          },
  }
  facts.addToolCall(call, sourceNamed(source).vocabulary)
  if (project) facts.sessions.add({ id: sessionId, project, evidence, seenAt: at })
  const dispatched = asLabel(outcome.agentId)
  if (dispatched !== null)
    facts.runs.add({ ...blankRun({ source, sessionId, agentId: dispatched }), dispatchId: id, dispatchSeenAt: endedAt })
  return true
}

function readContextEntry(line: unknown): ContextEntry | null {
  if (!isObject(line)) return null
  const [sessionId, at] = [asLabel(line.sessionId), timeOf(line.at)]
  return sessionId === null || at === null
    ? null
    : { sessionId, at, bead: asLabel(line.bead), phase: asLabel(line.phase) }
}

function timeOf(value: unknown): number | null {
  return asCount(value, 8.64e15) || null
}
