import type { StandardSchemaV1 } from '@standard-schema/spec'
import type { Diagnostics } from '../app/diagnostics.ts'
import type { Action } from '../contract/action.ts'
import type { AssertReply, AssertRequest } from '../contract/assert.ts'
import type { ControlReply, DiffReply, DiffRequest } from '../contract/diff.ts'
import type { ActiveFault } from '../contract/faults.ts'
import type { StateQuery } from '../contract/state.ts'
import type { Json } from '../contract/wire.ts'
import type { DiagnosticsClient } from './client.ts'

/** A client that knows an app's controls, faults, state and UI from `typeof diagnostics`. */
export type TypedClient<TDiagnostics> =
  TDiagnostics extends Diagnostics<{ inputs: infer TInputs; state: infer TState; ui: infer TUi; fault: infer TFault }>
    ? TypedMethods<TInputs, TState, TUi, TFault>
    : DiagnosticsClient

interface TypedMethods<TInputs, TState, TUi, TFault>
  extends Omit<DiagnosticsClient, 'state' | 'ui' | 'control' | 'assert' | 'diff' | 'injectFault'> {
  /** The app's state. The type does not show what is hidden as a secret, or cut at a limit. */
  state(): Promise<AsJson<Awaited<TState>>>
  state(query?: StateQuery): Promise<Json>
  /** The same for its UI. */
  ui(): Promise<AsJson<Awaited<TUi>>>
  ui(query?: StateQuery): Promise<Json>
  /** Runs a control, and says what it changed. */
  control<TName extends keyof TInputs & string>(name: TName, ...input: Arguments<TInputs[TName]>): Promise<ControlReply>
  /** Evaluates a CEL expression, clause by clause. */
  assert(expression: string, options?: WithAction<Omit<AssertRequest, 'expression'>, TInputs>): Promise<AssertReply>
  /** What an action changes, or what has changed since the state in `before`. */
  diff(request: WithAction<DiffRequest, TInputs>): Promise<DiffReply>
  injectFault(request: { name: TFault; ttl_ms?: number | undefined }): Promise<ActiveFault>
}

type InputOf<TSchema> = TSchema extends StandardSchemaV1 ? StandardSchemaV1.InferInput<TSchema> : Record<string, never>

/** An input that is left out is sent as `{}`. */
type MayOmit<TSchema> = Record<never, never> extends InputOf<TSchema> ? true : false

type Arguments<TSchema> = MayOmit<TSchema> extends true ? [input?: InputOf<TSchema>] : [input: InputOf<TSchema>]

type WithAction<TRequest, TInputs> = Omit<TRequest, Exclude<keyof Action, 'steps'>> &
  (
    | { control?: never; input?: never }
    | {
        [TName in keyof TInputs]: { control: TName } & (MayOmit<TInputs[TName]> extends true
          ? { input?: InputOf<TInputs[TName]> & Json }
          : { input: InputOf<TInputs[TName]> & Json })
      }[keyof TInputs]
  )

/** A value as a snapshot shows it. */
type AsJson<TValue> = unknown extends TValue
  ? Json
  : TValue extends string | number | boolean | null | undefined
    ? TValue
    : TValue extends bigint
      ? number | string
      : TValue extends Uint8Array | ArrayBuffer | RegExp | Error | Promise<unknown>
        ? string
        : TValue extends { toJSON(): infer TShown }
          ? AsJson<TShown>
          : TValue extends ReadonlyMap<unknown, infer TItem>
            ? { [key: string]: AsJson<TItem> }
            : TValue extends readonly (infer TItem)[] | ReadonlySet<infer TItem>
              ? AsJson<TItem>[]
              : { [TKey in keyof TValue as TValue[TKey] extends Method ? never : TKey]: AsJson<TValue[TKey]> }

type Method = (...parameters: never[]) => unknown
