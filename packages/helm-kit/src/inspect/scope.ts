import { HEALTH_STATUSES, type HealthReply } from '../contract/health.ts'
import { isJsonObject, type Json, type JsonObject } from '../contract/wire.ts'

/** One look at an app. A part is missing when the app has none, or nothing asked for it. */
export interface Observation {
  readonly state?: Json
  readonly ui?: Json
  readonly health?: HealthReply
}

/** Everything that an expression can see. */
export interface Scene extends Observation {
  readonly before?: Observation
  readonly input?: Json
  /** What the action's control returned. */
  readonly result?: Json
  /** Whose keys win when a bare name is ambiguous. By default, the state's. */
  readonly prefer?: keyof Observation
}

/** The names in an expression. interhelm puts the keys of state, UI and health all at the top, so each is there. */
export function scopeOf({ state, ui, health, before, input, result, prefer = 'state' }: Scene): JsonObject {
  const bare = { health: keysOf(health as Json | undefined), ui: keysOf(ui), state: keysOf(state) }
  return {
    ...Object.fromEntries(HEALTH_STATUSES.map((status) => [status, status])),
    ...(result !== undefined && { result, control: { result } }),
    ...bare.health,
    ...bare.ui,
    ...(state !== undefined && { state }),
    ...(ui !== undefined && { ui, _ui: ui }),
    ...(health && { health: healthByName(health) }),
    ...bare.state,
    ...bare[prefer],
    ...(before && { before: scopeOf({ ...before, prefer }) }),
    ...(input !== undefined && { input }),
  }
}

/** State and UI as one value to compare: the state's keys, and the UI under `ui` (`$ui` if the state has that key). */
export function comparable({ state, ui }: Observation): JsonObject {
  const keys = isJsonObject(state) || state === undefined ? { ...state } : { state }
  return ui === undefined ? keys : { ...keys, ['ui' in keys ? '$ui' : 'ui']: ui }
}

/** Gives `health.status`, `health.db.status`, and `health.db.open` for a detail. */
function healthByName(health: HealthReply): JsonObject {
  const subsystems = Object.entries(health.subsystems).map(([name, { status, details }]) => [
    name,
    { ...details, status, details },
  ])
  return { faults: [], ...health, ...Object.fromEntries(subsystems) }
}

function keysOf(value: Json | undefined): JsonObject {
  return isJsonObject(value) ? value : {}
}
