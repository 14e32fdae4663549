import { InterkitError } from '@interkit/stat-core'
import type { StandardSchemaV1 } from '@standard-schema/spec'
import * as v from 'valibot'
import { FaultStatusSchema } from '../contract/faults.ts'
import type { HealthStatus } from '../contract/health.ts'
import { type Check, CheckListSchema } from '../contract/smoke.ts'
import { describeIssues } from '../inspect/validate.ts'

/** What a subsystem says about itself. Put the numbers behind the status in `details`. */
export interface SubsystemHealth {
  readonly status: HealthStatus
  readonly details?: object
}

/** Something that an agent may do to the app, served at `POST /control/<name>`. */
export interface Control<TSchema = unknown> {
  readonly description?: string
  /** Any Standard Schema, such as zod's, valibot's or ArkType's, for the request's body. Without one, the control takes no input. */
  readonly input?: TSchema
  /** What it returns is the reply's `result`. `signal` aborts when the time is up. */
  run(
    input: TSchema extends StandardSchemaV1 ? StandardSchemaV1.InferOutput<TSchema> : undefined,
    context: { signal: AbortSignal },
  ): unknown
}

/** A failure that the app can simulate. */
export interface Fault {
  readonly description?: string
  /** The subsystem that should notice it. */
  readonly subsystem?: string
  /** The health that a fault run expects under it. By default, `degraded`. */
  readonly expect?: 'degraded' | 'unhealthy'
  inject(): unknown
  clear(): unknown
}

/** What an app offers. Every key is optional, and every function may be async. */
export interface DiagnosticsDefinition<
  TInputs = Record<string, unknown>,
  TState = unknown,
  TUi = unknown,
  TFault extends string = string,
  // Where no control has an input, TypeScript infers no `TInputs`, and only this has their names.
  TControl extends string = string,
> {
  /** The domain state. It may hold class instances, maps, sets and cycles. */
  readonly state?: () => TState
  /** What the user sees, by convention `{ active_view, panels, selections, form_values, modal }`. */
  readonly ui?: () => TUi
  readonly health?: Readonly<Record<string, () => SubsystemHealth | PromiseLike<SubsystemHealth>>>
  readonly controls?: { readonly [TName in keyof TInputs]: Control<TInputs[TName]> } & Record<TControl, unknown>
  readonly smoke?: readonly Check[]
  readonly faults?: Readonly<Record<TFault, Fault>>
  /** Shown in health, so that a stale process is noticed. */
  readonly build?: string | undefined
  /** Keys to hide, beyond the usual names of secrets. */
  readonly redact?: readonly string[]
  /** How long any of the functions above may take. By default, 5,000. */
  readonly timeoutMs?: number
}

const Described = { description: v.optional(v.string()) }

const Name = v.pipe(v.string(), v.regex(/^\w[\w.-]*$/, 'Use letters, digits, _, - and . in a name'))

const InputSchema = v.custom(
  (schema) => typeof Object(schema)['~standard']?.validate === 'function',
  'Expected a Standard Schema, as zod, valibot and ArkType make, such as z.object({ sku: z.string() })',
)

const DefinitionSchema = v.strictObject({
  state: v.optional(v.function()),
  ui: v.optional(v.function()),
  health: v.optional(v.record(v.string(), v.function())),
  controls: v.optional(v.record(Name, v.object({ ...Described, input: v.optional(InputSchema), run: v.function() }))),
  smoke: v.optional(CheckListSchema),
  faults: v.optional(
    v.record(
      Name,
      v.object({
        ...Described,
        subsystem: v.optional(v.string()),
        expect: v.optional(FaultStatusSchema),
        inject: v.function(),
        clear: v.function(),
      }),
    ),
  ),
  build: v.optional(v.string()),
  redact: v.optional(v.array(v.string())),
  timeoutMs: v.optional(v.pipe(v.number(), v.minValue(1), v.maxValue(3_600_000))),
})

/** JavaScript callers get no help from the types, and a slip should show at start-up. */
export function checkDefinition(definition: unknown): void {
  const { issues } = v.safeParse(DefinitionSchema, definition)
  if (issues) throw new InterkitError('INVALID_CONFIG', `Cannot create the diagnostics. ${describeIssues(issues)}`)
}
