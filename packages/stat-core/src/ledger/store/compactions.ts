import type { CompactionFact } from '../../model/facts.ts'
import { mergeCompactions } from '../../model/merge.ts'
import type { Connection } from '../database/driver.ts'
import type { CompactionRow } from '../database/schema.ts'
import type { RunStore } from './runs.ts'
import { Table } from './table.ts'

const KEYS = ['id', 'runId', 'evidence', 'openedAt', 'at', 'cause', 'tokensBefore', 'tokensAfter'] as const

export class CompactionStore {
  readonly #runs: RunStore
  readonly #table
  readonly #byId

  constructor(connection: Connection, runs: RunStore) {
    this.#runs = runs
    this.#table = new Table<CompactionRow>(connection, 'compactions', KEYS)
    this.#byId = this.#table.where('id = ?')
  }

  add(compaction: CompactionFact): void {
    const { id, owner, at, cause, tokensBefore, tokensAfter } = this.#byId(compaction.id)
      .map(({ runId, evidence, openedAt, ...known }) => ({
        ...known,
        owner: this.#runs.claimOf(runId, evidence, openedAt),
      }))
      .reduce(mergeCompactions, compaction)
    this.#table.replace([
      id,
      this.#runs.idOf(owner),
      owner.evidence,
      owner.openedAt,
      at,
      cause,
      tokensBefore,
      tokensAfter,
    ])
  }
}
