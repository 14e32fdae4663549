import { join } from 'node:path'
import { InterkitError } from '@interkit/stat-core'
import { readTextFileIfAny } from '@interkit/stat-core/internal/files'
import * as v from 'valibot'

/** Where Clavain starts to follow a recommendation. */
const MIN_CONFIDENCE = 0.7
const MIN_SESSIONS = 3

// Schema 3 adds skills, whose writer may come first and leave out the agents.
const FileSchema = v.object({
  schema_version: v.picklist([1, 2, 3]),
  agents: v.optional(v.record(v.string(), v.unknown())),
})

// The file comes with the repository, and the model's name ends up in a dispatch. Its free text is never read.
const EntrySchema = v.object({
  recommended_model: v.picklist(['haiku', 'sonnet', 'opus']),
  confidence: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  evidence_sessions: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
})

/** What interspect says of an agent. `model` is `null` where that is not to be followed. */
export interface Calibration {
  model: v.InferOutput<typeof EntrySchema>['recommended_model'] | null
  reason: string
}

/** A project's routing calibration for the first of an agent's names that it lists. `null` if there is none. */
export function readCalibration(project: string, agentNames: readonly string[]): Calibration | null {
  const path = join(project, '.clavain', 'interspect', 'routing-calibration.json')
  const invalid = { model: null, reason: `${path} is not a valid calibration of schema 1 to 3, and was ignored.` }
  let document: unknown
  try {
    const text = readTextFileIfAny(path)
    if (text === null) return null
    document = JSON.parse(text)
  } catch (cause) {
    return cause instanceof InterkitError ? { model: null, reason: cause.message } : invalid
  }
  if (!v.is(FileSchema, document)) return invalid

  const { agents = {} } = document
  const entry = agentNames.map((name) => agents[name]).find((listed) => listed !== undefined)
  if (entry === undefined) return null
  if (!v.is(EntrySchema, entry)) return invalid

  const { recommended_model: model, confidence, evidence_sessions: sessions } = entry
  const advice = `interspect recommends ${model} (confidence ${confidence}, sessions ${sessions})`
  return confidence >= MIN_CONFIDENCE && sessions >= MIN_SESSIONS
    ? { model, reason: `${advice}, which decides.` }
    : { model: null, reason: `${advice}, but counts only from ${MIN_CONFIDENCE} and ${MIN_SESSIONS} sessions.` }
}
