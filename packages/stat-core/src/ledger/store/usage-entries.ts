// What `recordUsage` puts in the journal.

import type { UsageEntry } from '../../journal/record-usage.ts'
import { totalKey } from '../../model/accounts.ts'
import { FactSet } from '../../model/fact-set.ts'
import { blankRun, ClaimRank, MAIN } from '../../model/facts.ts'
import { API_SOURCE } from '../../model/source-names.ts'
import { tagPairs, tagsText } from '../../model/tags.ts'
import { QUANTITY_KEYS } from '../../model/tokens.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { getOrAdd } from '../../support/collections.ts'
import { asArray, asLabel, asObject } from '../../support/json.ts'
import { Forgotten, hashOf } from '../forget/forgotten.ts'
import type { JournalHandler } from '../modules/module.ts'
import { storeBatches } from './write.ts'

export function usageHandler(book: PriceBook): JournalHandler {
  return (connection, lines) => {
    const facts = new FactSet()
    const entries = lines.filter(isEntry)
    const sessionOf = sessionNamer(new Forgotten(connection))
    for (const entry of entries) {
      const { recordedAt, folder, tags } = entry
      for (const { id, sessionId: agentSession, at, complete, charges, requestedModel } of entry.calls) {
        const run = { source: API_SOURCE, sessionId: agentSession ?? sessionOf(entry, at), agentId: MAIN }
        // A transcript that has the same request knows better whose it was.
        const owner = { ...run, evidence: ClaimRank.hook, openedAt: recordedAt }
        const key = agentSession === undefined ? id.replace(/[\t\n]/g, ' ') : totalKey(agentSession)
        facts.sessions.add({ id: run.sessionId, project: folder, evidence: owner.evidence, seenAt: at, tags })
        facts.runs.add({ ...blankRun(run), startedAt: at, endedAt: at })
        const labels = { requestedModel, branch: null, skill: null }
        facts.requests.add({ key, kind: 'turn', owner, at, startedAt: at, complete, charges, ...labels })
      }
    }
    storeBatches(connection, book, [{ facts: facts.withRepeats(), cursors: [] }])
    return { damaged: lines.length - entries.length }
  }
}

/**
 * Calls have no session of their own, so those of one folder, set of tags and UTC day make one. Nothing joins a
 * forgotten session, so what is recorded later that day starts another.
 */
function sessionNamer(forgotten: Forgotten): (entry: UsageEntry, at: number) => string {
  const names = new Map<string, string>()
  return ({ folder, tags }, at) => {
    const day = new Date(at).toISOString().slice(0, 10)
    return getOrAdd(names, `${day}${tags}${folder}`, () => {
      for (let round = 0; ; round++) {
        const id = `${hashOf(day, tags ?? '', folder, round).slice(0, 16)}-${day}`
        if (!forgotten.hasSession(id)) return id
      }
    })
  }
}

function isEntry(line: unknown): line is UsageEntry {
  const { recordedAt, folder, tags, calls } = asObject(line)
  return isTime(recordedAt) && asLabel(folder) !== null && areTags(tags) && isListOf(calls, isCall)
}

function areTags(text: unknown): boolean {
  try {
    return text === null || tagsText(tagPairs(JSON.parse(text as string), 'refuse')) === text
  } catch {
    return false
  }
}

function isCall(call: unknown): boolean {
  const { id, sessionId = id, at, complete, requestedModel, charges } = asObject(call)
  const names = [id, sessionId, requestedModel === null ? id : requestedModel]
  return names.every(asLabel) && isTime(at) && typeof complete === 'boolean' && isListOf(charges, isCharge)
}

function isCharge(given: unknown): boolean {
  const charge = asObject(given)
  return asLabel(charge.model) !== null && QUANTITY_KEYS.every((key) => isWithin(charge[key], 1e11))
}

function isTime(value: unknown): boolean {
  return isWithin(value, Date.UTC(10_000, 0))
}

function isWithin(value: unknown, max: number): boolean {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) <= max
}

function isListOf(list: unknown, isItem: (item: unknown) => boolean): boolean {
  return asArray(list).length > 0 && asArray(list).every(isItem)
}
