import { lineagesOf } from '../../analysis/reconcile/lineage.ts'
import type { Claim, ClientTotalFact, Facts, RequestFact } from '../../model/facts.ts'
import { relayedMessageId, twinKeyOf } from '../../model/merge.ts'
import type { Connection } from '../database/driver.ts'
import type { Forgotten, KeyPart } from './forgotten.ts'

/** A fact that a fork's file repeats, perhaps as its own. So its session does not identify it, and its ids must. */
interface Copyable {
  owner: Claim
  ids: string[]
}

const TABLES = { requests: 'key', tool_calls: 'id', prompts: 'id', omissions: 'id', compactions: 'id' }
type TableName = keyof typeof TABLES

const owned = ({ id, owner }: { id: string; owner: Claim }): Copyable => ({ owner, ids: [id] })

/** A relay gives every reply one message id, so a relayed request is known by its own key alone. */
function requestIds(request: RequestFact): Copyable {
  const { owner, key } = request
  return { owner, ids: relayedMessageId(key) === null ? [key, twinKeyOf(request)] : [key] }
}

/** Keeps what was forgotten out of the ledger. It also remembers what a forgotten session has done since. */
export class Sieve {
  readonly #connection: Connection
  readonly #forgotten: Forgotten

  constructor(connection: Connection, forgotten: Forgotten) {
    this.#connection = connection
    this.#forgotten = forgotten
  }

  sift(facts: Facts): Facts {
    const isKept = ({ sessionId }: { sessionId: string }) => !this.#forgotten.hasSession(sessionId)
    const uses = facts.toolCalls.flatMap((call) => (call.use === null ? [] : { ...call, owner: call.use.owner }))
    const calls = this.#siftCopyable('tool_calls', uses, owned)
    const [called, isStored] = [new Set(calls.map(({ id }) => id)), this.#holds('tool_calls', 'id')]
    // A result names no session, so one without its call may be a forgotten session's.
    const results = facts.toolCalls.filter(({ id, use }) => use === null && (called.has(id) || isStored(id)))
    return {
      sessions: facts.sessions.filter(({ id }) => isKept({ sessionId: id })),
      runs: facts.runs.filter(isKept),
      requests: this.#siftCopyable('requests', facts.requests, requestIds),
      toolCalls: [...calls, ...results],
      prompts: this.#siftCopyable('prompts', facts.prompts, owned),
      omissions: this.#siftCopyable('omissions', facts.omissions, owned),
      limits: facts.limits,
      compactions: this.#siftCopyable('compactions', facts.compactions, owned),
      pullRequests: facts.pullRequests.filter(isKept),
      worktrees: facts.worktrees.filter(isKept),
      clientTotals: this.#siftTotals(facts.clientTotals),
    }
  }

  /** A total that includes forgotten work would show that work as unattributed cost. So would those that carry it on. */
  forgetTotal({ sessionId, startTime, anchors }: ClientTotalFact): void {
    this.#forgotten.add([['total', sessionId], ...anchors.map((anchor) => ['anchor', startTime, anchor])], sessionId)
  }

  #siftCopyable<TFact>(table: TableName, facts: TFact[], describe: (fact: TFact) => Copyable): TFact[] {
    const forgotten = this.#forgotten
    const isStored = this.#holds(table, TABLES[table])
    const keysOf = (ids: string[]): KeyPart[][] => ids.map((id) => [table, id])
    const ofOthers = facts.filter((fact) => {
      const { owner, ids } = describe(fact)
      if (!forgotten.hasSession(owner.sessionId)) return true
      // What a forgotten fork copied still belongs to its original.
      if (!ids.some(isStored)) forgotten.add(keysOf(ids), owner.sessionId)
      return false
    })
    return ofOthers.filter((fact) => !keysOf(describe(fact).ids).some((key) => forgotten.has(key)))
  }

  #siftTotals(totals: ClientTotalFact[]): ClientTotalFact[] {
    const forgotten = this.#forgotten
    const hasTotals = this.#holds('cost_states', 'session_id')
    const isTainted = ({ sessionId, ancestors, anchors, startTime }: ClientTotalFact) =>
      [sessionId, ...ancestors].some((id) => forgotten.hasSession(id) || forgotten.has(['total', id])) ||
      // A fork that names no ancestor opens as its original does. So does the original of a forgotten fork, which kept its totals.
      (!hasTotals(sessionId) && anchors.some((anchor) => forgotten.has(['anchor', startTime, anchor])))
    const kept: ClientTotalFact[] = []
    for (const total of lineagesOf(totals).flat()) {
      if (isTainted(total)) this.forgetTotal(total)
      else kept.push(total)
    }
    return kept
  }

  #holds(table: string, column: string): (value: string) => boolean {
    const statement = this.#connection.prepare(`select 1 from ${table} where ${column} = ?`)
    return (value) => statement.get(value) !== undefined
  }
}
