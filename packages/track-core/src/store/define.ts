import type { Connection, ModuleContext } from '@interkit/stat-core/ledger'
import type { MetricDefinition } from '../definition/definition.ts'
import { checkDefinition, checkDefinitions } from '../definition/schema.ts'
import { definitionCaveat } from '../verdict/caveats.ts'

/** What came of one definition. */
export interface DefinitionOutcome {
  name: string
  change: 'added' | 'changed' | 'unchanged'
  /** Why its target cannot be proved as it stands, or only approximately, and whose definition it replaces. */
  warning: string | null
}

export async function define(context: ModuleContext, given: readonly MetricDefinition[]): Promise<DefinitionOutcome[]> {
  const definitions = checkDefinitions(given)
  return context.write((connection) =>
    definitions.map((definition) => {
      const { name, plugin } = definition
      const before = inForce(connection, name)
      storeDefinition(connection, definition, 'file', Date.now())
      const change = before === null ? 'added' : textOf(before) === textOf(definition) ? 'unchanged' : 'changed'
      const isTaken = plugin && before?.plugin && plugin !== before.plugin
      const warnings = [isTaken && `This replaces the definition of "${before.plugin}".`, definitionCaveat(definition)]
      return { name, change, warning: warnings.filter(Boolean).join(' ') || null }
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

/** In code, the plugin that came first keeps a name. Another's definition is kept beside it, to be reported. */
export function storeDefinition(
  connection: Connection,
  definition: MetricDefinition,
  origin: 'code' | 'file',
  at: number,
): void {
  const { name, plugin } = definition
  const holder = origin === 'code' ? inForce(connection, name, ['code']) : null
  const isRival = holder !== null && (holder.plugin ?? '') !== (plugin ?? '')
  const clash = `clash:${plugin ?? ''}`
  if (isRival && judgedAs(holder) === judgedAs(definition)) {
    connection.prepare('delete from metric_definitions where name = ? and origin = ?').run(name, clash)
    // A plugin that starts to give its name still owns what it defined.
    if (holder.plugin) return
  }
  connection.prepare('insert into metrics (name) values (?) on conflict do nothing').run(name)
  connection
    .prepare(`
      insert into metric_definitions (name, origin, definition, defined_at) values (?, ?, ?, ?)
      on conflict (name, origin) do update set definition = excluded.definition, defined_at = excluded.defined_at
      where origin = 'file' or excluded.defined_at >= defined_at`)
    .run(name, isRival && judgedAs(holder) !== judgedAs(definition) ? clash : origin, textOf(definition), at)
}

function inForce(connection: Connection, name: string, origins = ['file', 'code']): MetricDefinition | null {
  const stored = connection.prepare('select definition from metric_definitions where name = ? and origin = ?').pluck()
  const text = origins.map((origin) => stored.get(name, origin) as string | undefined).find(Boolean)
  return text === undefined ? null : JSON.parse(text)
}

function judgedAs({ plugin, feature, description, hasProducer, baseline, ...rules }: MetricDefinition): string {
  return textOf(rules)
}

function textOf(definition: MetricDefinition): string {
  return JSON.stringify(definition, (_, value) => value ?? undefined)
}
