import { CONTEXT_TOPIC, type ContextChange, type WorkContext } from '@interkit/stat-core/internal/sources'
import { appendToJournal } from '@interkit/stat-core/journal'
import type { Environment, Locations } from '../../host/locations.ts'
import { readState, sessionFile, writeState } from '../../host/state-files.ts'
import { readContextFile, removeContextFile, writeContextFile } from './interstat-files.ts'

/** Where, and when in milliseconds, the context is read or changed. */
export interface Occasion {
  env: Environment
  locations: Locations
  now: number
}

/** The hooks' copy of what they have journalled for a session. */
interface Known {
  timeline: ContextChange[]
  /** The `CLAVAIN_BEAD_ID` that was last taken. */
  fromEnvironment: string | null
}

/** Sets a session's bead and phase from now on. Without a phase, the bead's last one holds. */
export function changeContext(sessionId: string, { bead, phase }: WorkContext, context: Occasion): ContextChange {
  const { env, now } = context
  const known = readKnown(sessionId, context)
  const phaseFile = bead === null ? null : readContextFile(`phase-${bead}`, env)
  const change = { at: now, bead, phase: phase ?? phaseFile?.text ?? null }
  extend(sessionId, known, [change], context)

  if (bead === null) removeContextFile(`bead-${sessionId}`, env)
  else {
    writeContextFile(`bead-${sessionId}`, bead, env)
    if (phaseFile?.text !== change.phase) writeContextFile(`phase-${bead}`, change.phase, env)
  }
  return change
}

/** `CLAVAIN_BEAD_ID` counts once for each value, so that a compaction's new start does not undo a later change. */
export function newEnvironmentBead(sessionId: string, context: Occasion): string | null {
  const bead = context.env.CLAVAIN_BEAD_ID?.trim()
  return !bead || bead === readKnown(sessionId, context).fromEnvironment ? null : bead
}

export function takeEnvironmentBead(sessionId: string, context: Occasion, phase: string | null = null): void {
  const bead = newEnvironmentBead(sessionId, context)
  if (bead === null) return
  changeContext(sessionId, { bead, phase }, context)
  extend(sessionId, { ...readKnown(sessionId, context), fromEnvironment: bead }, [], context)
}

/** A session's timeline, with what other tools have written to interstat's files, dated by when they wrote it. */
export function followContext(sessionId: string, context: Occasion): ContextChange[] {
  // The plugin may have been loaded after the session's start.
  if (!readContextFile(`bead-${sessionId}`, context.env)?.text && readKnown(sessionId, context).timeline.length === 0)
    takeEnvironmentBead(sessionId, context)

  const known = readKnown(sessionId, context)
  const changes = changesInFiles(sessionId, known, context)
  if (changes.length > 0) extend(sessionId, known, changes, context)
  return [...known.timeline, ...changes]
}

/** The last of what `followContext` gives, for a home that cannot be written. */
export function peekAtContext(sessionId: string, context: Occasion): ContextChange | undefined {
  const known = readKnown(sessionId, context)
  const latest = changesInFiles(sessionId, known, context).at(-1) ?? known.timeline.at(-1)
  const bead = context.env.CLAVAIN_BEAD_ID?.trim()
  if (latest !== undefined || !bead) return latest
  return { at: context.now, bead, phase: readContextFile(`phase-${bead}`, context.env)?.text ?? null }
}

function changesInFiles(sessionId: string, known: Known, { env, now }: Occasion): ContextChange[] {
  const beadFile = readContextFile(`bead-${sessionId}`, env)
  const changes: ContextChange[] = []
  const latest = () => changes.at(-1) ?? known.timeline.at(-1) ?? { at: 0, bead: null, phase: null }

  if (beadFile !== null && beadFile.changedAt > latest().at && beadFile.text !== latest().bead) {
    changes.push({ at: Math.min(beadFile.changedAt, now), bead: beadFile.text, phase: null })
  }

  const { bead, phase, at } = latest()
  const phaseFile = bead === null ? null : readContextFile(`phase-${bead}`, env)
  if (phaseFile !== null && phaseFile.text !== phase && (phaseFile.changedAt > at || changes.length > 0)) {
    changes.push({ at: Math.max(at, Math.min(phaseFile.changedAt, now)), bead, phase: phaseFile.text })
  }
  return changes
}

function readKnown(sessionId: string, { locations }: Occasion): Known {
  const known = readState<Known>(sessionFile(locations, sessionId, 'context.json'))
  return Array.isArray(known?.timeline) ? known : { timeline: [], fromEnvironment: null }
}

function extend(sessionId: string, known: Known, changes: ContextChange[], { locations }: Occasion): void {
  appendToJournal(
    locations.journal,
    CONTEXT_TOPIC,
    changes.map((change) => ({ sessionId, ...change })),
  )
  writeState(sessionFile(locations, sessionId, 'context.json'), { ...known, timeline: [...known.timeline, ...changes] })
}
