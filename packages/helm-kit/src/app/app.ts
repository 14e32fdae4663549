import type { StandardSchemaV1 } from '@standard-schema/spec'
import * as v from 'valibot'
import type { ActiveFault, FaultsReply, ResetFaultsReply } from '../contract/faults.ts'
import type { HealthReply } from '../contract/health.ts'
import type { Check } from '../contract/smoke.ts'
import type { StateQuery } from '../contract/state.ts'
import type { Json, JsonObject } from '../contract/wire.ts'
import { jsonSchemaOf, paramsOf } from '../inspect/json-schema.ts'
import { noSuch } from '../inspect/nearest.ts'
import { secretKeys } from '../inspect/redact.ts'
import { snapshot } from '../inspect/snapshot.ts'
import { parseInput } from '../inspect/validate.ts'
import { contain, inTime } from './contain.ts'
import type { Control, DiagnosticsDefinition } from './definition.ts'
import { createFaults, type Faults } from './faults.ts'
import { createHealth } from './health.ts'
import { createMutations, type Mutations } from './mutations.ts'

/** What an app declares, as data. */
export interface Outline {
  readonly controls: readonly { name: string; description?: string; params: string[] }[]
  readonly checks: readonly Check[]
  readonly faults: readonly string[]
  readonly hasUi: boolean
  readonly timeoutMs: number
}

/**
 * A definition made safe to call: bounded in time and size, with secrets hidden. Only JSON goes in and out, so it
 * may as well be in a page.
 */
export interface App {
  readonly outline: Outline
  health(): Promise<HealthReply>
  state(query?: StateQuery): Promise<Json>
  ui(query?: StateQuery): Promise<Json | undefined>
  /** Only to be called during a turn, as is `injectFault`. */
  run(control: string, input: Json): Promise<Json>
  /** Waits for what the last control set off. Says what is still going on, if it had to give up. */
  settle(): Promise<string | undefined>
  inputSchema(control: string): Promise<JsonObject>
  faults(): Promise<FaultsReply>
  injectFault(name: string, ttlMs: number): Promise<ActiveFault>
  resetFaults(): Promise<ResetFaultsReply>
}

/** What is under way in an app, whichever definition started it. */
export interface Ongoing {
  readonly mutations: Mutations
  readonly faults: Faults
}

export const NoInputSchema = v.strictObject({})

export function createOngoing(): Ongoing {
  const mutations = createMutations()
  return { mutations, faults: createFaults(mutations) }
}

export function createApp(definition: DiagnosticsDefinition, { mutations, faults } = createOngoing()): App {
  const { state = () => ({}), ui, build, faults: declaredFaults = {}, timeoutMs = 5000 } = definition
  const controls = (definition.controls ?? {}) as Record<string, Control<StandardSchemaV1>>
  const isSecret = secretKeys(definition.redact)

  async function read(what: string, provider: () => unknown, query?: StateQuery): Promise<Json> {
    return snapshot(await contain(what, timeoutMs, provider), { ...query, isSecret })
  }

  async function run(name: string, body: Json): Promise<Json> {
    const control = named('control', name, controls)
    const parsing = parseInput(control.input ?? NoInputSchema, body, `/control/${name}`)
    const parsed = await inTime(`Checking the input of ${name}`, timeoutMs, parsing)
    const input = control.input ? parsed : undefined
    const result = await mutations.run(`The control ${name}`, timeoutMs, (signal) => control.run(input, { signal }))
    return snapshot(result, { isSecret })
  }

  return {
    outline: {
      controls: Object.entries(controls).map(([name, { description, input = NoInputSchema }]) => ({
        name,
        description,
        params: paramsOf(input),
      })),
      checks: definition.smoke ?? [],
      faults: Object.keys(declaredFaults),
      hasUi: ui !== undefined,
      timeoutMs,
    },
    health: createHealth({ checks: definition.health ?? {}, build, timeoutMs, isSecret, faults }),
    state: (query) => read('The state provider', state, query),
    ui: async (query) => ui && read('The UI provider', ui, query),
    run,
    settle: async () => undefined,
    inputSchema: async (name) => jsonSchemaOf(named('control', name, controls).input ?? NoInputSchema),
    faults: async () => faults.list(declaredFaults),
    injectFault: async (name, ttlMs) => faults.inject(name, named('fault', name, declaredFaults), ttlMs, timeoutMs),
    resetFaults: faults.reset,
  }
}

function named<TEntry>(noun: string, name: string, declared: Readonly<Record<string, TEntry>>): TEntry {
  if (Object.hasOwn(declared, name)) return declared[name] as TEntry
  throw noSuch(noun, name, Object.keys(declared))
}
