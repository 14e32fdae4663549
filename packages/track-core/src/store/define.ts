import type { Connection, ModuleContext } from '@interkit/stat-core/ledger'
import type { MetricDefinition } from '../definition/definition.ts'
import { checkDefinition, checkDefinitions } from '../definition/schema.ts'
import { definitionCaveat } from '../verdict/caveats.ts'
import type { Tables } from './tables.ts'

/** What came of one definition. */
export interface DefinitionOutcome {
  name: string
  change: 'added' | 'changed' | 'unchanged'
  /** Why its target cannot be proved as it stands, or only approximately. */
  warning: string | null
}

export async function define(context: ModuleContext, given: readonly MetricDefinition[]): Promise<DefinitionOutcome[]> {
  const definitions = checkDefinitions(given)
  return context.write((connection) =>
    definitions.map((definition) => {
      const before = connection
        .prepare("select definition from metric_definitions where name = ? order by origin = 'file' desc")
        .pluck()
        .get(definition.name)
      storeDefinition(connection, definition, 'file', Date.now())
      const change = before === undefined ? 'added' : before === textOf(definition) ? 'unchanged' : 'changed'
      return { name: definition.name, change, warning: definitionCaveat(definition) }
    }),
  )
}

/** Takes in what `defineMetrics` left in the journal. */
export function storeRegistered(connection: Connection, lines: readonly unknown[]): { damaged: number } {
  let damaged = 0
  for (const line of lines) {
    const { at, definition } = Object(line) as { at?: unknown; definition?: unknown }
    const result = checkDefinition(definition)
    if ('definition' in result && Number.isSafeInteger(at))
      storeDefinition(connection, result.definition, 'code', at as number)
    else damaged++
  }
  return { damaged }
}

export function storeDefinition(
  connection: Connection,
  definition: MetricDefinition,
  origin: Tables['metricDefinitions']['origin'],
  at: number,
): void {
  connection.prepare('insert into metrics (name) values (?) on conflict do nothing').run(definition.name)
  connection
    .prepare(`
      insert into metric_definitions (name, origin, definition, defined_at) values (?, ?, ?, ?)
      on conflict (name, origin) do update set definition = excluded.definition, defined_at = excluded.defined_at
      where origin = 'file' or excluded.defined_at >= defined_at`)
    .run(definition.name, origin, textOf(definition), at)
}

function textOf(definition: MetricDefinition): string {
  return JSON.stringify(definition, (_, value) => value ?? undefined)
}
