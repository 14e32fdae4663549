import { readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { InterkitError } from '@interkit/stat-core'
import { checkOptions, howToAllowWriting } from '@interkit/stat-core/internal'
import type { ContextChange, WorkContext } from '@interkit/stat-core/internal/sources'
import * as v from 'valibot'
import { type Environment, type Locations, locate, type Place } from '../../host/locations.ts'
import { optionalText } from '../../host/options.ts'
import { currentSession } from './interstat-files.ts'
import { changeContext, followContext, type Occasion, peekAtContext } from './timeline.ts'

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

const SessionSchema = v.object({ session: optionalText })
const LabelsSchema = v.object({ bead: optionalText, phase: optionalText })

/** `isExactId` is for a program that gives a whole id and reads the files of that name, known session or not. */
export function setContext(options: SetContextOptions, place: Place, isExactId = false): SessionContext {
  const { bead, phase } = checkOptions(LabelsSchema, options)
  if (bead === undefined && phase === undefined)
    throw new InterkitError('INVALID_INPUT', 'Give a bead, a phase or both.')
  const wanted = { bead: checked('bead', bead), phase: checked('phase', phase) }
  return inSession(sessionIn(options, place, isExactId), place.env, (sessionId, context) => {
    const present = latestChange(sessionId, context)
    return changeContext(sessionId, { bead: wanted.bead ?? present?.bead ?? null, phase: wanted.phase }, context)
  })
}

export function clearContext(options: ContextOptions | undefined, place: Place): SessionContext {
  return inSession(sessionIn(options, place), place.env, (sessionId, context) => {
    followContext(sessionId, context)
    return changeContext(sessionId, { bead: null, phase: null }, context)
  })
}

export function readContext(options: ContextOptions | undefined, place: Place): SessionContext {
  return readStoredContext(sessionIn(options, place), place.env)
}

/** As `readContext`, for an id from the ledger, which need not be one that a person could type. */
export function readStoredContext(sessionId: string, env: Environment): SessionContext {
  return inSession(sessionId, env, (_, context) => {
    try {
      return latestChange(sessionId, context)
    } catch (cause) {
      if (!/^(?:EROFS|EACCES|EPERM)$/.test((cause as NodeJS.ErrnoException).code ?? '')) throw cause
      return peekAtContext(sessionId, context)
    }
  })
}

type Work = (sessionId: string, context: Occasion) => ContextChange | undefined

const latestChange: Work = (sessionId, context) => followContext(sessionId, context).at(-1)

function sessionIn(options: ContextOptions | undefined, { env }: Place, isExactId = false): string {
  const given = checked('session', checkOptions(SessionSchema, options).session)
  if (given !== null) return isExactId ? given : wholeSessionId(given, locate(env))
  const sessionId = currentSession(env)
  if (sessionId) return sessionId
  const message = 'No session is known. Run this inside Claude Code, or give the "session" option.'
  throw new InterkitError('INVALID_INPUT', message)
}

function inSession(sessionId: string, env: Environment, work: Work): SessionContext {
  const locations = locate(env)
  // The variable of this shell says nothing about another session.
  const own = sessionId === env.CLAUDE_CODE_SESSION_ID ? env : { ...env, CLAVAIN_BEAD_ID: undefined }
  try {
    const { bead = null, phase = null, at } = work(sessionId, { env: own, locations, now: Date.now() }) ?? {}
    return { sessionId, bead, phase, since: at === undefined ? null : new Date(at).toISOString() }
  } catch (cause) {
    const { path = locations.home } = cause as NodeJS.ErrnoException
    const folder = path.startsWith(locations.home) ? locations.home : dirname(path)
    const message = `Cannot store the context (${(cause as Error).message}). ${howToAllowWriting(folder)}`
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
