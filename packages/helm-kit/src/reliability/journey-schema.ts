import * as v from 'valibot'
import { actionEntries } from '../contract/action.ts'
import { ExpressionSchema, WaitSchema } from '../contract/assert.ts'
import { type Json, LIMITS } from '../contract/wire.ts'

/** Something that a user does, and what must come of it. */
export interface JourneyStep {
  name?: string
  control?: string
  input?: Json
  /** Short for the control `step` with `{ count: steps }`. */
  steps?: number
  /** CEL, in which `before.` is the state before this step. */
  expect: string
  /** How long `expect` may take to become true. */
  wait_ms?: number
  /** The paths that may change, with those in the UI under `ui.`. Any other change fails the step. */
  changes?: string[]
}

/** A user's way through an app. */
export interface Journey {
  name: string
  /** Actions that bring the app to the starting point, unchecked. */
  setup?: Pick<JourneyStep, 'control' | 'input' | 'steps'>[]
  /** Paths that move by themselves, such as a clock. */
  ignore?: string[]
  steps: JourneyStep[]
}

export function journeySchema(): v.GenericSchema<Journey> {
  const paths = v.optional(v.array(v.pipe(v.string(), v.nonEmpty())))
  const step = v.strictObject({
    name: v.optional(v.string()),
    ...actionEntries,
    expect: ExpressionSchema,
    wait_ms: v.optional(WaitSchema),
    changes: paths,
  })
  return v.strictObject({
    name: v.string(),
    setup: v.optional(v.pipe(v.array(v.strictObject(actionEntries)), v.maxLength(LIMITS.checks))),
    ignore: paths,
    steps: v.pipe(v.array(step), v.nonEmpty('A journey needs a step'), v.maxLength(LIMITS.checks)),
  })
}
