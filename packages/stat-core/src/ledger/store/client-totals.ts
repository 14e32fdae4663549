import { linksOf, sessionLink } from '../../analysis/reconcile/lineage.ts'
import { type Itemised, reconcile } from '../../analysis/reconcile/reconcile.ts'
import { type ClientTotalFact, clientTotalKey } from '../../model/facts.ts'
import { mergeClientTotals } from '../../model/merge.ts'
import { QUANTITY_KEYS } from '../../model/tokens.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { BUCKET } from '../../time/calendar.ts'
import type { Connection } from '../database/driver.ts'
import type { UnattributedRow } from '../database/schema.ts'
import { columnName, Table } from './table.ts'

const GAP_KEYS = ['sessionId', 'model', 'at', ...QUANTITY_KEYS, 'cost'] as const

/** The client's own totals, and what they hold beyond the itemised requests. */
export class ClientTotalStore {
  readonly #connection: Connection
  readonly #book: PriceBook
  readonly #states
  readonly #stateByKey
  readonly #links
  readonly #touched = new Set<string>()

  constructor(connection: Connection, book: PriceBook) {
    this.#connection = connection
    this.#book = book
    this.#states = new Table<{ key: string; sessionId: string; fact: string }>(connection, 'cost_states', [
      'key',
      'sessionId',
      'fact',
    ])
    this.#stateByKey = this.#states.where('key = ?')
    this.#links = new Table<{ link: string; sessionId: string }>(connection, 'lineage_links', ['link', 'sessionId'])
  }

  add(state: ClientTotalFact): void {
    const key = clientTotalKey(state)
    const merged = this.#stateByKey(key).map(toFact).reduce(mergeClientTotals, state)
    this.#states.replace([key, state.sessionId, JSON.stringify(merged)])
    for (const link of linksOf(state)) this.#links.insert([link, state.sessionId])
    this.#touched.add(state.sessionId)
  }

  touchAll(): void {
    for (const { sessionId } of this.#links.where('true')()) this.#touched.add(sessionId)
  }

  /** Reconciles the lineages of these sessions and of the new totals, and gives all their sessions. */
  refresh(sessionIds: Iterable<string>): Set<string> {
    const states = this.statesAround([...sessionIds, ...this.#touched])
    const members = new Set(states.flatMap((state) => [state.sessionId, ...state.ancestors]))
    const itemisedIn = this.#connection.prepare(`
      select session_id as sessionId, model, requested_model as requestedModel,
        min(requests.started_at) as firstAt, max(at) as lastAt,
        ${QUANTITY_KEYS.map((key) => `sum(${columnName(key)}) as ${key}`).join(', ')}
      from runs join requests on run_id = runs.id
      where session_id = ? group by at / ${BUCKET}, model, requested_model`)
    const itemised = [...members].flatMap((sessionId) => itemisedIn.all(sessionId) as Itemised[])

    const gaps = new Table<UnattributedRow>(this.#connection, 'unattributed', GAP_KEYS)
    const clear = gaps.deleteWhere('session_id = ?')
    for (const sessionId of members) clear(sessionId)
    for (const gap of reconcile(states, itemised, this.#book)) gaps.insert(GAP_KEYS.map((key) => gap[key]))
    return members
  }

  /** The totals of these sessions' lineages. */
  statesAround(sessionIds: string[]): ClientTotalFact[] {
    const linked = this.#links.where('link = ?')
    const statesOf = this.#states.where('session_id = ?')
    const found = new Map<string, ClientTotalFact[]>()
    // A set's iterator also visits what is added along the way.
    const links = new Set(sessionIds.map(sessionLink))
    for (const link of links) {
      for (const { sessionId } of linked(link)) {
        if (found.has(sessionId)) continue
        const states = statesOf(sessionId).map(toFact)
        found.set(sessionId, states)
        for (const next of states.flatMap(linksOf)) links.add(next)
      }
    }
    return [...found.values()].flat()
  }
}

function toFact(row: { fact: string }): ClientTotalFact {
  return JSON.parse(row.fact)
}
