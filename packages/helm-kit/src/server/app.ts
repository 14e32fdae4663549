import type { StandardSchemaV1 } from '@standard-schema/spec'
import * as v from 'valibot'
import type { Check } from '../contract/smoke.ts'
import type { StateQuery } from '../contract/state.ts'
import type { Json } from '../contract/wire.ts'
import { noSuch } from '../inspect/nearest.ts'
import { secretKeys } from '../inspect/redact.ts'
import { snapshot } from '../inspect/snapshot.ts'
import { parseInput } from '../inspect/validate.ts'
import type { Target } from '../smoke/target.ts'
import { contain, inTime } from './contain.ts'
import type { Control, DiagnosticsDefinition } from './definition.ts'
import { createFaults, type Faults } from './faults.ts'
import { createHealth } from './health.ts'
import { createTurns, type Turns } from './turns.ts'

/** A definition made safe to call: bounded in time and size, with secrets hidden. */
export interface App extends Target {
  state(query?: StateQuery): Promise<Json>
  ui(query?: StateQuery): Promise<Json | undefined>
  /** Only to be called during a turn. */
  control(name: string, input: Json): Promise<Json>
  readonly controls: ReadonlyMap<string, AnyControl>
  readonly checks: readonly Check[]
  readonly hasUi: boolean
  readonly faults: Faults
  readonly turns: Turns
  readonly timeoutMs: number
}

type AnyControl = Control<StandardSchemaV1>

export const NoInputSchema = v.strictObject({})

export function createApp(definition: DiagnosticsDefinition): App {
  const { state = () => ({}), ui, build, timeoutMs = 5000 } = definition
  const controls = new Map(Object.entries(definition.controls ?? {}) as [string, AnyControl][])
  const isSecret = secretKeys(definition.redact)
  const turns = createTurns(timeoutMs)
  const faults = createFaults(definition.faults ?? {}, turns, timeoutMs)

  async function read(what: string, provider: () => unknown, query?: StateQuery): Promise<Json> {
    return snapshot(await contain(what, timeoutMs, provider), { ...query, isSecret })
  }

  async function control(name: string, body: Json): Promise<Json> {
    const found = controls.get(name)
    if (!found) throw noSuch('control', name, controls.keys())
    const parsed = await inTime(
      `Checking the input of ${name}`,
      timeoutMs,
      parseInput(found.input ?? NoInputSchema, body, `/control/${name}`),
    )
    const input = found.input ? parsed : undefined
    return snapshot(await turns.mutate(`The control ${name}`, (signal) => found.run(input, { signal })), { isSecret })
  }

  return {
    health: createHealth({ checks: definition.health ?? {}, build, timeoutMs, isSecret, faults }),
    state: (query) => read('The state provider', state, query),
    ui: async (query) => ui && read('The UI provider', ui, query),
    control,
    controls,
    checks: definition.smoke ?? [],
    hasUi: ui !== undefined,
    faults,
    turns,
    timeoutMs,
  }
}
