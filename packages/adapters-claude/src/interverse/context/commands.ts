import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { InterkitError } from '@interkit/stat-core'
import type { ContextChange, WorkContext } from '@interkit/stat-core/internal'
import { type Environment, type Locations, locate } from '../../host/locations.ts'
import { currentSession } from './interstat-files.ts'
import { changeContext, followContext, type Occasion } from './timeline.ts'

const MAX_LABEL_LENGTH = 200

/** Which session is meant. */
export interface ContextOptions {
  /** An id or its start. By default `CLAUDE_CODE_SESSION_ID`, else the session that started last. */
  session?: string
  env?: Environment
}

/** The labels to set: a bead, a phase or both. */
export interface SetContextOptions extends ContextOptions {
  bead?: string
  phase?: string
}

/** What a session is working on, and since when (ISO 8601). */
export interface SessionContext extends WorkContext {
  sessionId: string
  since: string | null
}

/**
 * Attributes a session's requests from now on. Without a bead it keeps the present one.
 *
 * @example
 * setContext({ bead: 'shop-12', phase: 'review' })
 */
export function setContext(options: SetContextOptions): SessionContext {
  return setContextBy(wholeSessionId, options)
}

/** As `setContext`, for a program that gives a whole id and reads the files of that name, known session or not. */
export function setContextOfExactId(options: SetContextOptions & { session: string }): SessionContext {
  return setContextBy((id) => id, options)
}

function setContextBy(
  findSession: typeof wholeSessionId,
  { bead, phase, ...options }: SetContextOptions,
): SessionContext {
  if (bead === undefined && phase === undefined)
    throw new InterkitError('INVALID_INPUT', 'Give a bead, a phase or both.')
  const wanted = { bead: checked('bead', bead), phase: checked('phase', phase) }
  function change(sessionId: string, context: Occasion): ContextChange {
    const present = followContext(sessionId, context).at(-1)
    return changeContext(sessionId, { bead: wanted.bead ?? present?.bead ?? null, phase: wanted.phase }, context)
  }
  return withSession(options, change, findSession)
}

/** Ends the bead and phase. Earlier requests keep theirs. */
export function clearContext(options: ContextOptions = {}): SessionContext {
  return withSession(options, (sessionId, context) => {
    followContext(sessionId, context)
    return changeContext(sessionId, { bead: null, phase: null }, context)
  })
}

/** The bead and phase that were last set. One that comes from the branch is not among them. */
export function readContext(options: ContextOptions = {}): SessionContext {
  return withSession(options, latestChange)
}

/** As `readContext`, for an id from the ledger, which need not be one that a person could type. */
export function readStoredContext(sessionId: string, env: Environment): SessionContext {
  return inSession(sessionId, env, latestChange)
}

type Work = (sessionId: string, context: Occasion) => ContextChange | undefined

const latestChange: Work = (sessionId, context) => followContext(sessionId, context).at(-1)

function withSession(
  { session, env = process.env }: ContextOptions,
  work: Work,
  findSession = wholeSessionId,
): SessionContext {
  const given = checked('session', session)
  const sessionId = given === null ? currentSession(env) : findSession(given, locate(env))
  if (!sessionId)
    throw new InterkitError('INVALID_INPUT', 'No session is known. Run this inside Claude Code, or give --session.')
  return inSession(sessionId, env, work)
}

function inSession(sessionId: string, env: Environment, work: Work): SessionContext {
  const locations = locate(env)
  // The variable of this shell says nothing about another session.
  const own = sessionId === env.CLAUDE_CODE_SESSION_ID ? env : { ...env, CLAVAIN_BEAD_ID: undefined }
  try {
    const { bead = null, phase = null, at } = work(sessionId, { env: own, locations, now: Date.now() }) ?? {}
    return { sessionId, bead, phase, since: at === undefined ? null : new Date(at).toISOString() }
  } catch (cause) {
    const message = `Cannot store the context (${(cause as Error).message}). ${locations.home} and the folder for temporary files must be folders that you can write to.`
    throw new InterkitError('NOT_WRITABLE', message, { cause })
  }
}

function checked(name: string, text: string | undefined): string | null {
  const label = text?.trim()
  if (label === undefined) return null
  if (label !== '' && label.length <= MAX_LABEL_LENGTH && !/\p{Cc}/u.test(label)) return label
  throw new InterkitError('INVALID_INPUT', `The ${name} must be one line of 1 to ${MAX_LABEL_LENGTH} characters.`)
}

const WHOLE_LENGTH = 36
const EXTENSION = '.jsonl'

/** Reports show only the start of an id. One that no transcript has is taken as it is: a new session has none yet. */
function wholeSessionId(start: string, { transcripts }: Locations): string {
  if (start.length >= WHOLE_LENGTH) return start
  const ids = new Set(
    transcripts
      .flatMap((root) => namesIn(root).flatMap((project) => namesIn(join(root, project))))
      .filter((name) => name.startsWith(start) && name.endsWith(EXTENSION))
      .map((name) => name.slice(0, -EXTENSION.length)),
  )
  if (ids.has(start)) return start
  if (ids.size > 1)
    throw new InterkitError('INVALID_INPUT', `${ids.size} sessions start with "${start}". Give more of the id.`)
  return [...ids][0] ?? start
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    return []
  }
}
