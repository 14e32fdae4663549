import { checkOptions } from '@interkit/stat-core/internal'
import type { ModuleContext } from '@interkit/stat-core/ledger'
import * as v from 'valibot'
import type { MetricDefinition } from '../definition/definition.ts'
import { checkDefinitions } from '../definition/schema.ts'
import { type Observation, toEntry } from '../record/observation.ts'
import { storeDefinition } from './define.ts'
import { storeObservations } from './observations.ts'

/** Values that a module works out from the ledger, each in place of its earlier one. */
export interface Production {
  definitions: readonly MetricDefinition[]
  /** These lose the observations that they had in the defined metrics. */
  ids: readonly string[]
  observations: readonly (Observation & { id: string })[]
}

const list = v.array(v.unknown())
const ProductionSchema = v.object({ definitions: list, ids: list, observations: list })

export function produce(context: ModuleContext, production: Production): Promise<void> {
  checkOptions(ProductionSchema, production)
  const { definitions, ids, observations } = production
  const entries = observations.map(toEntry)
  return context.derive((connection) => {
    const remove = connection
      .prepare(
        'delete from metric_observations where metric = ? and id in (select value from json_each(?)) returning id',
      )
      .pluck()
    const withdraw = connection.prepare('insert into metric_withdrawals values (?, ?) on conflict do nothing')
    for (const definition of checkDefinitions(definitions)) {
      const { name } = definition
      storeDefinition(connection, definition, 'code', Date.now())
      const kept = new Set(entries.flatMap(({ metric, id }) => (metric === name ? id : [])))
      for (const id of remove.all(name, JSON.stringify(ids)) as string[]) if (!kept.has(id)) withdraw.run(name, id)
      connection.prepare('update metrics set revision = revision + 1 where name = ?').run(name)
    }
    storeObservations(connection, entries)
  })
}
