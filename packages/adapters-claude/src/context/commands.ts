import { InterkitError } from '@interkit/stat-core'
import type { ContextChange, WorkContext } from '@interkit/stat-core/internal'
import { type Environment, locate } from '../config/locations.ts'
import type { HookContext } from '../hooks/hook.ts'
import { currentSession } from '../interverse/current-session.ts'
import { wholeSessionId } from './session-id.ts'
import { changeContext, followContext } from './timeline.ts'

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
  function change(sessionId: string, context: HookContext): ContextChange {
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

type Work = (sessionId: string, context: HookContext) => ContextChange | undefined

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
