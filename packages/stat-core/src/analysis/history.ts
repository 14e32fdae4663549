// All that a report may ask of the facts. SQLite, PostgreSQL and transcripts in memory each answer it, and
// decide nothing: every figure is worked out once, in this folder.

import type { LimitFact, PullRequestFact } from '../model/facts.ts'
import type { Lane, Session } from '../model/session.ts'
import type { Vocabulary } from '../model/source.ts'
import type { TagGrouping, TagPair } from '../model/tags.ts'
import type { Nanodollars } from '../model/tokens.ts'
import type { Words, WordsWanted } from '../model/words.ts'
import type { PriceBook } from '../pricing/price-book.ts'
import type { Measures } from '../pricing/usage.ts'
import type { Window } from '../time/window.ts'
import type { Projects, Stays } from './projects/projects.ts'
import type { CallOutcomes } from './tools/outcomes.ts'

/** Which requests are meant. `null` means any. A window leaves out those that have no date. */
export interface Selection extends Window {
  /** A session has one source, so this never cuts through one. */
  sources: string[] | null
  /** Folders, as they are stored. */
  projects: string[] | null
  /** The sessions that `projects` cuts through. */
  stays: Stays | null
  models: string[] | null
  sessionId: string | null
  bead: string | null
  branch: string | null
  /** Types of run, as `Dimensions['agent']` has them. */
  agents: string[] | null
  /** All of them. They are a session's, so this never cuts through one. */
  tags: TagPair[] | null
  lane?: Lane
  /** Widens it to all that the runs which it touches ever used. */
  wholeRuns?: boolean
}

export const EVERYTHING: Selection = {
  from: null,
  to: null,
  sources: null,
  projects: null,
  stays: null,
  models: null,
  sessionId: null,
  bead: null,
  branch: null,
  agents: null,
  tags: null,
}

/** Whether a session must have a request that fits. If not, one with tool calls alone is covered too. */
export function needsRequests({ from, to, projects, models, bead, branch, agents, tags, lane }: Selection): boolean {
  return [from, to, projects, models, bead, branch, agents, tags, lane ?? null].some((part) => part !== null)
}

/** What usage can be added up by. */
export interface Dimensions {
  /** A number for the run, which means nothing to another history. */
  run: number
  source: string
  session: string
  /** Where the request was made. For a run or a session, where that ended. */
  project: string | null
  worktree: string | null
  lane: Lane
  agent: string
  model: string
  branch: string | null
  skill: string | null
  /** The first MCP tool that the run's request before this one called, and whose result this one read. */
  mcpTool: string | null
  bead: string | null
  phase: string | null
  /** The start of the quarter of an hour. */
  bucket: number
  /** The latest of the given `periodStarts` that is not after the request. */
  period: number
  /** Only a team knows this, and `machine`. */
  user: string | null
  machine: string | null
  [tag: TagGrouping]: string | null
}

export type Sum<TBy extends keyof Dimensions> = Measures & Pick<Dimensions, TBy>

/** A run with what it used. */
export interface RunUsage extends Sum<'run' | 'source' | 'session' | 'project' | 'lane' | 'agent'> {
  agentId: string
  description: string | null
  startedAt: number | null
  endedAt: number | null
}

/** Turns one session into plain JSON that combines with other sessions'. It holds sums and values, never percentiles. */
export type Summariser<TSummary> = (session: Session, book: PriceBook) => TSummary

export type Summarisers<TSummaries> = { [TName in keyof TSummaries]: Summariser<TSummaries[TName]> }

export type Summarised<TSummaries> = Pick<Session, 'id' | 'project'> & TSummaries

/** Raise it when any summary changes for the same facts, so that those which a ledger keeps are made again. */
export const SUMMARY_VERSION = 5

/** A user's machine that pushes to a team's database. */
export interface TeamMachine {
  user: string
  machine: string
  /** When it last finished a push, in ISO 8601. `null` while its first is under way. */
  pushedAt: string | null
  /** Whether it sent descriptions, file paths, error phrases and observation context. */
  hasDetails: boolean
  damagedLines: number
  unreadableFiles: number
  /** Those that it priced with cache rates that no source states. */
  estimatedModels: string[]
}

/** What could not be read. */
export interface ReadingGaps {
  /** Lines that could not be read, in all the transcripts that still exist. They have no date to filter by. */
  damagedLines: number
  /** Files and folders that the last sync could not read at all. */
  unreadableFiles: number
}

/** With the branches of the main thread's last request before the link, and of its next within `LINK_DELAY`. */
export interface PullRequestLink extends PullRequestFact {
  branchBefore: string | null
  branchAfter: string | null
}

/** A line names the branch that its request began on, so one command that branches and opens a pull request shows late. */
export const LINK_DELAY = 5 * 60_000

export interface History {
  /** A team knows projects by their folder's name alone, and its prices are those of the machines that pushed. */
  readonly isTeam: boolean
  vocabularyOf(source: string): Vocabulary
  machines(): Promise<TeamMachine[]>
  readingGaps(): Promise<ReadingGaps>

  /** Those that can be read, and any other that is stored. */
  knownSources(): Promise<string[]>
  /** Those with a request in the selection, by name. */
  sources(selection: Selection): Promise<string[]>
  projects(): Promise<Projects>
  models(): Promise<string[]>
  /** In any letter case. */
  sessionsStartingWith(prefix: string): Promise<string[]>

  sums<TBy extends keyof Dimensions>(
    selection: Selection,
    by: readonly [TBy, ...TBy[]],
    periodStarts?: readonly number[],
  ): Promise<Sum<TBy>[]>
  runs(selection: Selection): Promise<RunUsage[]>
  /** The starts of the quarters of an hour, or spans of another length, that hold dated requests, ascending. */
  usedBuckets(selection: Selection, length?: number): Promise<number[]>
  /** What services reported of plans' allowances, for windows that end after a time. A team's database has none. */
  limits(endingAfter: number): Promise<LimitFact[]>
  /** Of two at one time, that of the session whose id comes first. */
  request(selection: Selection, which: 'first' | 'last'): Promise<{ at: number; session: string } | undefined>
  /** How many have no date, or lie in a bucket from `future` on. */
  misdatedRequests(selection: Selection, future: number): Promise<number>
  /** How many requests are known to have left no usage on disk. They have no model, bead or branch. */
  unloggedRequests(selection: Selection): Promise<number>
  /** The subagents that the sessions that the selection touches name, of which no line was read anywhere. */
  missingSubagents(selection: Selection): Promise<{ sessionId: string; agentId: string }[]>
  /** What the clients' own totals hold beyond the requests. It belongs to no bead, branch or run. */
  unattributed(selection: Selection): Promise<{ cost: Nanodollars; unpricedTokens: number }>
  /** All calls of the runs that the selection touches, by `Dimensions['run']`. */
  callOutcomes(selection: Selection): Promise<Map<number, CallOutcomes>>

  pullRequests(): Promise<PullRequestLink[]>
  /** By session, for those whose transcripts are at hand. A team has none. */
  words(wanted: readonly WordsWanted[]): Promise<Map<string, Words>>

  /** The sessions that the selection touches, whole, with each request and call marked as inside it or not. */
  sessions(selection: Selection): Promise<Session[]>
  /** Visits those sessions' summaries, in any order, so that a report need not hold them all. */
  summaries<TSummaries>(
    selection: Selection,
    summarisers: Summarisers<TSummaries>,
    visit: (session: Summarised<TSummaries>) => void,
  ): Promise<void>
}

export function summarise<TSummaries>(
  session: Session,
  summarisers: Summarisers<TSummaries>,
  book: PriceBook,
): TSummaries {
  const named = Object.entries<Summariser<unknown>>(summarisers)
  return Object.fromEntries(named.map(([name, summariser]) => [name, summariser(session, book)])) as TSummaries
}
