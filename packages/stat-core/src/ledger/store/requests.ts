import { groupsOf, keyRangeOf, roughGroupsOf, supersededKeys } from '../../model/accounts.ts'
import type { RequestFact } from '../../model/facts.ts'
import {
  CUT_PREFIX,
  foldRequest,
  type KeptRequests,
  mergeRequests,
  relayedMessageId,
  twinKeyOf,
  uncutKey,
} from '../../model/merge.ts'
import { type Charge, modesOf, readModes } from '../../model/tokens.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { MEASURE_KEYS, measuresOf, priceRequest } from '../../pricing/usage.ts'
import { groupBy } from '../../support/collections.ts'
import type { Connection, SqlValue } from '../database/driver.ts'
import type { RequestRow } from '../database/schema.ts'
import type { BucketStore } from './buckets.ts'
import type { RunStore } from './runs.ts'
import { readSetting, writeSetting } from './settings.ts'
import { Table } from './table.ts'

export const REQUEST_KEYS = [
  ...(['key', 'part', 'runId', 'at', 'startedAt', 'kind', 'evidence', 'openedAt'] as const),
  ...(['modelName', 'model', 'requestedModel', 'modes', 'branch', 'skill'] as const),
  ...MEASURE_KEYS,
]

const REPRICE_PAGE = 2000

export class RequestStore implements KeptRequests<RequestFact> {
  readonly #connection: Connection
  readonly #book: PriceBook
  readonly #runs: RunStore
  readonly #buckets: BucketStore
  readonly #table
  readonly #byKey
  readonly #deleteByKey
  readonly #keysBetween
  readonly #ordinaryRequestOf
  #hasRelayedKeys: boolean

  constructor(connection: Connection, book: PriceBook, runs: RunStore, buckets: BucketStore) {
    this.#connection = connection
    this.#book = book
    this.#runs = runs
    this.#buckets = buckets
    this.#table = new Table<RequestRow>(connection, 'requests', REQUEST_KEYS)
    this.#byKey = this.#table.where('key = ? order by part')
    this.#deleteByKey = this.#table.deleteWhere('key = ?')
    this.#keysBetween = connection.prepare('select distinct key from requests where key > ? and key < ?').pluck()
    this.#ordinaryRequestOf = connection.prepare(
      'select 1 from runs join requests on run_id = runs.id where session_id = ? and instr(key, char(9)) = 0 limit 1',
    )
    this.#hasRelayedKeys = readSetting(connection, 'relayed-keys') !== undefined
  }

  /** Nearly all requests are new, so they go in at once, and only those that meet another are folded. */
  addAll(requests: readonly RequestFact[]): void {
    if (!this.#hasRelayedKeys && requests.some(({ key }) => relayedMessageId(key) !== null)) {
      writeSetting(this.#connection, 'relayed-keys', 'yes')
      this.#hasRelayedKeys = true
    }
    const seenBefore = new Set(this.#table.insertAll(requests, (request) => this.#rowsOf(request)[0] as SqlValue[]))
    for (const request of requests) if (!seenBefore.has(request)) this.#complete(request)
    for (const request of seenBefore) foldRequest(this, request, mergeRequests)
    for (const group of groupsOf(requests)) this.#dropSuperseded(group)
    if (!this.#hasRelayedKeys) return
    for (const request of requests)
      if (!seenBefore.has(request) && this.get(twinKeyOf(request))) foldRequest(this, request, mergeRequests)
  }

  get(key: string): RequestFact | undefined {
    return this.#hasRelayedKeys || relayedMessageId(key) === null ? requestOf(this.#byKey(key), this.#runs) : undefined
  }

  /** Moves the rows that format 1 kept under the key of a cut reply to that reply. */
  foldCutReplies(): void {
    const rows = this.#table.where('key > ? and key < ? order by key, part')(CUT_PREFIX, `${CUT_PREFIX}\uffff`)
    for (const [key, parts] of groupBy(rows, (row) => row.key)) {
      const request = requestOf(parts, this.#runs) as RequestFact
      this.#deleteByKey(key)
      this.#touch(request)
      foldRequest(this, { ...request, key: uncutKey(key) }, mergeRequests)
    }
  }

  /** Prices every stored request again, from its tokens. Only those that change are written. */
  reprice(): void {
    const page = this.#table.where(
      `key in (select key from requests where key > ? and part = 0 order by key limit ${REPRICE_PAGE}) order by key, part`,
    )
    for (let rows = page(''); rows.length > 0; rows = page(rows.at(-1)?.key ?? '')) {
      for (const parts of groupBy(rows, (row) => row.key).values()) {
        const [first] = parts
        if (first === undefined) continue
        const isCurrent = priceRequest(
          { at: first.at, requestedModel: first.requestedModel, charges: chargesOf(first, parts) },
          this.#book,
        ).every((priced, part) => {
          const measures = measuresOf(priced, part, first.incompleteRequests === 0)
          return (
            parts[part]?.model === priced.modelId && MEASURE_KEYS.every((key) => parts[part]?.[key] === measures[key])
          )
        })
        const request = isCurrent ? undefined : requestOf(parts, this.#runs)
        if (request !== undefined) this.replace([request], request)
      }
    }
  }

  replace(old: RequestFact[], request: RequestFact): void {
    for (const known of old) this.#remove(known)
    for (const row of this.#rowsOf(request)) this.#table.insert(row)
    this.#touch(request)
  }

  #dropSuperseded(group: string): void {
    const keys = this.#keysBetween.all(...keyRangeOf(group)) as string[]
    const itemised = roughGroupsOf(keys).filter((session) => this.#ordinaryRequestOf.get(session) !== undefined)
    for (const key of supersededKeys(keys, itemised)) this.#remove(this.get(key) as RequestFact)
  }

  #remove(request: RequestFact): void {
    this.#deleteByKey(request.key)
    this.#touch(request)
  }

  /** For a new request whose first part is stored. Few have more. */
  #complete(request: RequestFact): void {
    if (request.charges.length > 1) for (const row of this.#rowsOf(request).slice(1)) this.#table.insert(row)
    this.#touch(request)
  }

  #touch({ owner, at }: RequestFact): void {
    this.#buckets.touch(owner.sessionId, this.#runs.idOf(owner), at)
  }

  #rowsOf(request: RequestFact): SqlValue[][] {
    const { key, at, startedAt, kind, owner, branch, skill } = request
    const runId = this.#runs.idOf(owner)
    return priceRequest(request, this.#book).map((priced, part) => {
      const { charge, modelId } = priced
      const requestedModel = part === 0 ? request.requestedModel : null
      const measures = measuresOf(priced, part, request.complete)
      // biome-ignore format: in the rows of REQUEST_KEYS
      return [
        key, part, runId, at, startedAt, kind, owner.evidence, owner.openedAt,
        charge.model, modelId, requestedModel, modesOf(charge), branch, skill,
        measures.requests, measures.unpricedRequests, measures.incompleteRequests,
        measures.inputTokens, measures.outputTokens, measures.cacheWrite5mTokens, measures.cacheWrite1hTokens,
        measures.cacheReadTokens, measures.webSearches,
        measures.inputCost, measures.outputCost, measures.cacheWrite5mCost, measures.cacheWrite1hCost,
        measures.cacheReadCost, measures.webSearchCost,
      ]
    })
  }
}

export function requestOf(parts: RequestRow[], runs: RunStore): RequestFact | undefined {
  const [row] = parts
  if (row === undefined) return undefined
  return {
    key: row.key,
    kind: row.kind,
    owner: runs.claimOf(row.runId, row.evidence, row.openedAt),
    at: row.at,
    startedAt: row.startedAt,
    complete: row.incompleteRequests === 0,
    charges: chargesOf(row, parts),
    requestedModel: row.requestedModel,
    branch: row.branch,
    skill: row.skill,
  }
}

function chargesOf(first: RequestRow, parts: RequestRow[]): RequestFact['charges'] {
  return [chargeOf(first), ...parts.slice(1).map(chargeOf)]
}

function chargeOf(row: RequestRow): Charge {
  return {
    model: row.modelName,
    inputTokens: row.inputTokens,
    outputTokens: row.outputTokens,
    cacheWrite5mTokens: row.cacheWrite5mTokens,
    cacheWrite1hTokens: row.cacheWrite1hTokens,
    cacheReadTokens: row.cacheReadTokens,
    webSearches: row.webSearches,
    ...readModes(row.modes),
  }
}
