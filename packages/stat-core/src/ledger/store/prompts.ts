import type { PromptFact } from '../../model/facts.ts'
import { mergePrompts } from '../../model/merge.ts'
import type { Connection, SqlValue } from '../database/driver.ts'
import type { PromptRow } from '../database/schema.ts'
import type { RunStore } from './runs.ts'
import { Table } from './table.ts'

const KEYS = ['id', 'runId', 'evidence', 'openedAt', 'at'] as const

export class PromptStore {
  readonly #runs: RunStore
  readonly #table
  readonly #byId

  constructor(connection: Connection, runs: RunStore) {
    this.#runs = runs
    this.#table = new Table<PromptRow>(connection, 'prompts', KEYS)
    this.#byId = this.#table.where('id = ?')
  }

  addAll(prompts: readonly PromptFact[]): void {
    for (const prompt of this.#table.insertAll(prompts, (prompt) => this.#toValues(prompt))) {
      const known = this.#byId(prompt.id).map(({ id, runId, evidence, openedAt, at }) => ({
        id,
        owner: this.#runs.claimOf(runId, evidence, openedAt),
        at,
      }))
      this.#table.replace(this.#toValues(known.reduce(mergePrompts, prompt)))
    }
  }

  #toValues({ id, owner, at }: PromptFact): SqlValue[] {
    return [id, this.#runs.idOf(owner), owner.evidence, owner.openedAt, at]
  }
}
