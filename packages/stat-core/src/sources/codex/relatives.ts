// What a rollout leaves to other rollouts to say. Few need any of it, so each is looked up only when it is wanted.

import type { Relatives } from '../../model/source.ts'
import { asLabel, asObject, hasTooManyValues, type JsonObject, parseJson } from '../../support/json.ts'
import { readTimestamp } from '../../time/timestamps.ts'
import { type Counts, digestOf, readCounts } from './counts.ts'

/** The lines of another rollout that this one goes on from, without copying them. */
export interface HistoryBase {
  rolloutId: string
  end: number
}

/** How those lines left off. */
export interface Inheritance {
  totals: Counts | null
  model: string | null
  /** Whether every rollout that was needed could be read. */
  isWhole: boolean
}

/** Where things stood in a rollout, each by the fingerprint of the running totals there, or 0 before any. */
export type Landmarks = Record<'request' | 'prompt' | 'compaction', Set<number>>

/** A thread's id, or for the file that a revert began, its own. */
export function rolloutIdOf(path: string): string | null {
  return /rollout-\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d-(?:[\w-]+_)?([\w-]+)\.jsonl(?:\.zst)?$/i.exec(path)?.[1] ?? null
}

export function historyBaseOf(meta: JsonObject): HistoryBase | null {
  const { thread_id, end_ordinal_exclusive: end } = asObject(meta.history_base)
  const rolloutId = asLabel(thread_id)
  return rolloutId === null ? null : { rolloutId, end: typeof end === 'number' ? end : Number.MAX_SAFE_INTEGER }
}

/** Follows a link from each thread's `session_meta` to the next thread, as far as their files exist. */
export function lastInChain(first: string, relatives: Relatives, next: (meta: JsonObject) => string | null): string {
  const chain = new Set([first])
  let last = first
  for (last of chain) {
    const [opening = ''] = relatives(last) ?? []
    chain.add(next(asObject(parse(opening).payload)) ?? last)
  }
  return last
}

export function inheritanceOf(first: HistoryBase, relatives: Relatives): Inheritance {
  const found: Inheritance = { totals: null, model: null, isWhole: true }
  const visited = new Set<string>()
  let base: HistoryBase | null = first
  while (base !== null && !visited.has(base.rolloutId) && (found.totals === null || found.model === null)) {
    visited.add(base.rolloutId)
    const ending = endingOf(relatives(base.rolloutId) ?? [], base.end)
    if (ending === null) return { ...found, isWhole: false }
    found.totals ??= ending.totals
    found.model ??= ending.model
    base = ending.base
  }
  return found
}

function endingOf(lines: Iterable<string>, end: number) {
  let totals: Counts | null = null
  let model: string | null = null
  let meta: JsonObject | undefined
  for (const text of lines) {
    if (meta !== undefined && !text.includes('"token_count"') && !text.includes('"turn_context"')) continue
    const line = parse(text)
    const payload = asObject(line.payload)
    meta ??= payload
    if (typeof line.ordinal === 'number' && line.ordinal >= end) break
    if (line.type === 'turn_context') model = asLabel(payload.model) ?? model
    if (payload.type === 'token_count') totals = readCounts(asObject(payload.info).total_token_usage) ?? totals
  }
  return meta === undefined ? null : { totals, model, base: historyBaseOf(meta) }
}

export function landmarksOf(lines: Iterable<string>, until: number): Landmarks {
  const found: Landmarks = { request: new Set(), prompt: new Set(), compaction: new Set() }
  let place = 0
  for (const text of lines) {
    if (!text.includes('"token_count"') && !text.includes('"compacted"')) continue
    const { type, timestamp, payload } = parse(text)
    if ((readTimestamp(timestamp) ?? until) > until) break
    if (type === 'compacted') found.compaction.add(place)
    const totals = readCounts(asObject(asObject(payload).info).total_token_usage)
    if (totals === null || digestOf(totals) === place) continue
    // The history went on from here, so a fork's own prompts all come later.
    found.prompt.add(place)
    place = digestOf(totals)
    found.request.add(place)
  }
  return found
}

function parse(text: string): JsonObject {
  return asObject(hasTooManyValues(text) ? null : parseJson(text))
}
