import * as v from 'valibot'
import { chooseSources, type SourceChoice } from '../model/source-names.ts'
import { type Tags, tagPairs } from '../model/tags.ts'
import { isOfFamily } from '../pricing/model-name.ts'
import type { PriceBook } from '../pricing/price-book.ts'
import { compareText } from '../support/collections.ts'
import { InterkitError } from '../support/error.ts'
import { checkOptions } from '../support/options.ts'
import { type Calendar, createCalendar } from '../time/calendar.ts'
import { resolveWindow } from '../time/window.ts'
import { EVERYTHING, type History, type Selection, type Summarised, type Summarisers } from './history.ts'

/** Narrows a query. Without any, it covers all history. */
export interface Filter {
  /** The first day (`2026-06-01`, `20260601`, or `7d` for the last seven), or an instant. */
  since?: string | Date
  /** The last day, or an instant, which is itself left out. */
  until?: string | Date
  /** An IANA name. It decides where days begin. */
  timezone?: string
  /** A project's name, or the path of a project, a worktree or a session's folder, or the last folders of one. */
  project?: string
  /** Any spelling of a model's id, or a family such as `opus`. */
  model?: string
  /** A session's id, or enough of its start. */
  session?: string
  bead?: string
  /** A git branch's whole name. */
  branch?: string
  /** A type of subagent, in any letter case, or `main` for the main threads. */
  agent?: string
  /** The agent that did the work, such as `claude-code` or `codex`, or several. */
  source?: SourceChoice
  /** Those that `recordUsage` was given, such as `{ customer: 'acme' }`. All must match, in letter case too. */
  tags?: Tags
}

export interface QueryContext {
  history: History
  book: PriceBook
  now: number
  /** For filters that name none. */
  timezone: string | undefined
}

/** A filter in a history's own terms, with all that a report needs. */
export interface Scope extends Selection, Omit<QueryContext, 'timezone'> {
  calendar: Calendar
}

export function namesSchema() {
  return v.union([v.string(), v.array(v.string())], 'must be a name or a list of names')
}

function filterSchema() {
  const name = v.nullish(
    v.pipe(
      v.string(),
      v.check((text) => text.trim() !== '', 'must have a value or be left out'),
    ),
  )
  // A day may come as the number 20260601.
  const edge = v.nullish(v.union([v.string(), v.date(), v.pipe(v.number(), v.transform(String))], 'must be a date'))
  return v.object({
    since: edge,
    until: edge,
    timezone: v.nullish(v.string()),
    project: name,
    model: name,
    session: name,
    bead: name,
    branch: name,
    agent: name,
    tags: v.optional(v.unknown()),
    source: v.nullish(namesSchema()),
  })
}

export async function resolveScope({ history, book, now, timezone }: QueryContext, given?: Filter): Promise<Scope> {
  const filter = checkOptions(filterSchema(), given)
  const tags = tagPairs(filter.tags, 'refuse')
  const calendar = createCalendar(filter.timezone ?? timezone)
  return {
    history,
    book,
    calendar,
    now,
    ...resolveWindow({ since: filter.since ?? undefined, until: filter.until ?? undefined }, calendar, now),
    sources: filter.source == null ? null : chooseSources(filter.source, await history.knownSources()),
    ...(filter.project ? await findProjects(history, filter.project) : { projects: null, stays: null }),
    models: filter.model ? await findModels(history, book, filter.model) : null,
    sessionId: filter.session ? await findSession(history, filter.session) : null,
    bead: filter.bead ?? null,
    branch: filter.branch ?? null,
    agents: filter.agent ? await findAgents(history, filter.agent) : null,
    tags: tags.length === 0 ? null : tags,
  }
}

/** Whose work a report is about. */
export interface Coverage {
  /** The agents with a request in it, by name. With several, its figures mix them. */
  sources: string[]
}

export async function coverageOf(scope: Scope): Promise<Coverage> {
  return { sources: await scope.history.sources(scope) }
}

export function unfiltered(scope: Scope): Scope {
  return { ...scope, ...EVERYTHING }
}

/** In the order of their ids, since fractions add up differently in another. */
export async function summariesIn<TSummaries>(
  scope: Scope,
  summarisers: Summarisers<TSummaries>,
): Promise<Summarised<TSummaries>[]> {
  const sessions: Summarised<TSummaries>[] = []
  await scope.history.summaries(scope, summarisers, (session) => sessions.push(session))
  return sessions.sort((a, b) => compareText(a.id, b.id))
}

/** If none matches, the text itself, which then matches nothing. */
async function findProjects(history: History, wanted: string): Promise<Pick<Selection, 'projects' | 'stays'>> {
  const projects = await history.projects()
  const folders = projects.find(wanted)
  return { projects: folders.length > 0 ? folders : [wanted], stays: projects.staysIn(folders) }
}

async function findModels(history: History, book: PriceBook, wanted: string): Promise<string[]> {
  const isWanted = (model: string) =>
    model.toLowerCase() === book.modelId(wanted).toLowerCase() || isOfFamily(model, wanted)
  return [wanted, ...book.search(wanted).map(({ id }) => id), ...(await history.models()).filter(isWanted)]
}

async function findAgents(history: History, wanted: string): Promise<string[]> {
  const isLike = (name: string) => name.toLowerCase() === wanted.toLowerCase()
  const found = (await history.sums(EVERYTHING, ['agent'])).map(({ agent }) => agent).filter(isLike)
  if (found.length === 0 && (await history.knownSources()).some(isLike)) {
    throw new InterkitError(
      'INVALID_INPUT',
      `No type of subagent is called "${wanted}". For all the work of that program, use the "source" option.`,
    )
  }
  return found.length === 0 || found.includes(wanted) ? [wanted] : found
}

/** The one session that starts with this prefix. If none does, the prefix itself, which then matches nothing. */
async function findSession(history: History, prefix: string): Promise<string> {
  const ids = (await history.sessionsStartingWith(prefix)).sort(compareText)
  if (ids.length <= 1 || ids.includes(prefix)) return ids.includes(prefix) ? prefix : (ids[0] ?? prefix)
  const some = ids.slice(0, 3).join(', ') + (ids.length > 3 ? ', …' : '')
  throw new InterkitError(
    'INVALID_INPUT',
    `${ids.length} sessions start with "${prefix}": ${some}. Give more of the id.`,
  )
}

export const DAYS_A_MONTH = 30

/** The days of two times, and all between them. */
export function daysSpanning({ calendar }: Scope, first: number, last: number): number {
  return calendar.dayAt(last) - calendar.dayAt(first) + 1
}

/** One session, bead or branch, or part of a day, says nothing of a month. */
export function setsPace({ sessionId, bead, branch }: Scope, days: number): boolean {
  return days >= 1 && (sessionId ?? bead ?? branch) === null
}
