import { type Dimensions, LINK_DELAY, needsRequests, type Selection, type Sum, summarise } from '../analysis/history.ts'
import type { FolderHistory } from '../analysis/projects/with-projects.ts'
import { reconcile } from '../analysis/reconcile/reconcile.ts'
import { assembleSessions, oldestFirst, type RequestPart, RunBuilder } from '../analysis/session/assemble.ts'
import { outcomesOf } from '../analysis/tools/outcomes.ts'
import { MAIN, runKey, UNDATED } from '../model/facts.ts'
import { branchAt, moveAt } from '../model/moves.ts'
import type { Lane, Session } from '../model/session.ts'
import { damagedLines } from '../model/skipped.ts'
import { modesOf, promptTokens, totalTokens } from '../model/tokens.ts'
import { wordsIn } from '../model/words.ts'
import type { PriceBook } from '../pricing/price-book.ts'
import { sumMeasures } from '../pricing/usage.ts'
import { sourceNamed, sourceNames } from '../sources/index.ts'
import { compareText, groupBy, sumOf } from '../support/collections.ts'
import { BUCKET, bucketOf } from '../time/calendar.ts'
import { isDated } from '../time/timestamps.ts'
import { isInWindow } from '../time/window.ts'
import type { FilesRead } from './read-files.ts'
import { type PartRow, type RunRows, runRowsOf } from './rows.ts'

/** A part of a request, with the run that it belongs to, that run's number, and where it was made. */
type Used = [part: PartRow, run: RunRows, number: number, place: Record<'folder' | 'branch', string | null>]

const DIMENSIONS: { [TName in keyof Dimensions]: (used: Used, periodStarts: readonly number[]) => Dimensions[TName] } =
  {
    run: ([, , number]) => number,
    source: ([, run]) => run.source,
    session: ([, run]) => run.sessionId,
    project: ([, , , { folder }]) => folder,
    worktree: ([, , , { folder }]) => folder,
    lane: ([, run]) => laneOf(run),
    agent: ([, run]) => run.agent,
    model: ([part]) => part.model,
    branch: ([, , , { branch }]) => branch,
    skill: ([{ request }]) => request.skill,
    mcpTool: ([{ request }, { parts, calls }]) => {
      const from =
        parts.findLast((earlier) => earlier.request.at < request.startedAt)?.request.startedAt ?? request.startedAt
      return (
        calls.find(({ at, tool }) => at >= from && at < request.startedAt && tool.startsWith('mcp__'))?.tool ?? null
      )
    },
    bucket: ([{ request }]) => bucketOf(request.at),
    period: ([{ request }], starts) => starts.findLast((start) => start <= request.at) ?? starts[0] ?? UNDATED,
    // Beads come from hooks, and the other two from a team. Tags, which programs record, have no entry.
    bead: () => null,
    phase: () => null,
    user: () => null,
    machine: () => null,
  }

/** The answers that a ledger would give the reports, had it read the same files. */
export function historyInMemory(facts: FilesRead, book: PriceBook): FolderHistory {
  const runs = runRowsOf(facts, book)
  const startFolders = new Map(facts.sessions.map(({ id, project }) => [id, project]))
  const moves = facts.worktrees
    .toSorted((a, b) => a.at - b.at)
    .map((move) => ({ ...move, start: startFolders.get(move.sessionId) ?? null }))
  const movesBySession = groupBy(moves, ({ sessionId }) => sessionId)
  const movesOf = (sessionId: string) => movesBySession.get(sessionId) ?? []
  const folderAt = (sessionId: string, at: number) =>
    moveAt(movesOf(sessionId), at)?.path ?? startFolders.get(sessionId) ?? null
  const placeOf = ({ sessionId, request }: PartRow) => ({
    folder: folderAt(sessionId, request.at),
    branch: branchAt(movesOf(sessionId), request),
  })
  const all = runs.flatMap((run, number) => run.parts.map((part): Used => [part, run, number, placeOf(part)]))
  const gaps = reconcile(
    facts.clientTotals,
    all.map(([part]) => part),
    book,
  )
  const sources = new Map(runs.map(({ sessionId, source }) => [sessionId, source]))
  const runsByKey = new Map(runs.map((run) => [runKey(run), run]))
  const isFrom = (selection: Selection, sessionId: string) =>
    selection.sources?.some((source) => source === sources.get(sessionId)) ?? true
  const vocabularyOf = (source: string) => sourceNamed(source).vocabulary

  function covers(
    selection: Selection,
    { sessionId, model }: { sessionId: string; model: string },
    at: number,
    { agent, branch }: { agent?: string; branch?: string | null } = {},
  ): boolean {
    return (
      (selection.bead ?? selection.tags) === null &&
      (selection.branch ?? branch) === branch &&
      (selection.agents?.some((name) => name === agent) ?? true) &&
      isInWindow(selection, at) &&
      isFrom(selection, sessionId) &&
      (selection.sessionId ?? sessionId) === sessionId &&
      (selection.models?.includes(model) ?? true) &&
      (selection.projects?.some((project) => project === folderAt(sessionId, at)) ?? true)
    )
  }

  function select(selection: Selection): Used[] {
    const used = all.filter(
      ([part, run, , { branch }]) =>
        covers(selection, part, part.request.at, { agent: run.agent, branch }) &&
        (selection.lane ?? laneOf(run)) === laneOf(run),
    )
    const touched = new Set(used.map(([, run]) => run))
    return selection.wholeRuns ? all.filter(([, run]) => touched.has(run)) : used
  }

  function sums<TBy extends keyof Dimensions>(
    selection: Selection,
    by: readonly TBy[],
    starts: readonly number[] = [],
  ): Sum<TBy>[] {
    const keysOf = (used: Used) =>
      Object.fromEntries(by.map((name) => [name, DIMENSIONS[name]?.(used, starts) ?? null]))
    return [...groupBy(select(selection), (used) => JSON.stringify(keysOf(used)))].map(([keys, members]) => ({
      ...JSON.parse(keys),
      ...sumMeasures(members.map(([part]) => part)),
    }))
  }

  function build(run: RunRows, selection: Selection): RunBuilder {
    const builder = new RunBuilder(run, vocabularyOf(run.source), selection)
    const hasLabels = (part: PartRow) =>
      selection.bead === null && (selection.branch === null || selection.branch === placeOf(part).branch)
    for (const part of run.parts) builder.addPart(requestPartOf(part, hasLabels(part)))
    for (const call of run.calls) builder.addCall(call)
    builder.run.compactions = run.compactions
    builder.run.prompts = run.prompts
    return builder
  }

  function sessions(selection: Selection): Session[] {
    const touched = new Set(select(selection).map(([part]) => part.sessionId))
    const isListed = ({ sessionId }: RunRows) =>
      needsRequests(selection)
        ? touched.has(sessionId)
        : isFrom(selection, sessionId) && (selection.sessionId ?? sessionId) === sessionId
    return assembleSessions(runs.filter(isListed).map((run) => build(run, selection))).sort(oldestFirst)
  }

  return {
    isTeam: false,
    vocabularyOf,
    machines: async () => [],
    readingGaps: async () => ({ damagedLines: damagedLines(facts.skipped), unreadableFiles: 0 }),
    knownSources: async () => sourceNames(),
    sources: async (selection) => [...new Set(select(selection).map(([, run]) => run.source))].sort(),
    whereabouts: async () => ({ folders: [...new Set(startFolders.values())], moves, checkouts: [] }),
    models: async () => [...new Set(all.map(([part]) => part.model))],
    sessionsStartingWith: async (prefix) =>
      [...new Set(runs.map(({ sessionId }) => sessionId))].filter((id) =>
        id.toLowerCase().startsWith(prefix.toLowerCase()),
      ),

    sums: async (selection, by, starts) => sums(selection, by, starts),
    runs: async (selection) =>
      sums(selection, ['run', 'source', 'session', 'lane', 'agent']).map((sum) => {
        const { project, agentId, description, startedAt, endedAt } = runs[sum.run] as RunRows
        return { ...sum, project, agentId, description, startedAt, endedAt }
      }),
    usedBuckets: async (selection, length = BUCKET) =>
      [...new Set(select(selection).map(([{ request }]) => request.at - (request.at % length)))]
        .filter(isDated)
        .sort((a, b) => a - b),
    limits: async (endingAfter) => facts.limits.filter(({ resetsAt }) => resetsAt > endingAfter),
    request: async (selection, which) =>
      select(selection)
        .map(([{ request, sessionId }]) => ({ at: request.at, session: sessionId }))
        .sort((a, b) => (which === 'first' ? a.at - b.at : b.at - a.at) || compareText(a.session, b.session))[0],
    misdatedRequests: async (selection, future) =>
      sumOf(sums(selection, ['bucket']), ({ bucket, requests }) =>
        !isDated(bucket) || bucket >= future ? requests : 0,
      ),
    unloggedRequests: async (selection) =>
      sumOf(facts.omissions, ({ owner, at, requests }) =>
        covers(selection, { ...owner, model: '' }, at, runsByKey.get(runKey(owner))) ? requests : 0,
      ),
    async missingSubagents({ agents, ...selection }) {
      const touched = new Set(select({ ...selection, agents: null }).map(([part]) => part.sessionId))
      const read = new Set(runs.flatMap((run) => (run.startedAt !== null || run.parts.length > 0 ? run.agentId : [])))
      return runs.filter(
        ({ sessionId, agentId, agent }) =>
          agentId !== MAIN && touched.has(sessionId) && !read.has(agentId) && (agents?.includes(agent) ?? true),
      )
    },
    async unattributed(selection) {
      const covered = gaps.filter((gap) => covers(selection, gap, gap.at))
      return {
        cost: sumOf(covered, ({ cost }) => cost ?? 0),
        unpricedTokens: sumOf(covered, (gap) => (gap.cost === null ? totalTokens(gap) : 0)),
      }
    },
    callOutcomes: async (selection) =>
      new Map(
        sums(selection, ['run']).map(({ run }) => [run, outcomesOf(build(runs[run] as RunRows, selection).run.calls)]),
      ),

    pullRequests: async () =>
      facts.pullRequests.map((link) => {
        const parts = runsByKey.get(runKey({ ...link, agentId: MAIN }))?.parts ?? []
        const before = parts.findLast(({ request }) => request.at <= link.at)
        const after = parts.find(({ request }) => request.at > link.at && request.at <= link.at + LINK_DELAY)
        return {
          ...link,
          branchBefore: before ? placeOf(before).branch : null,
          branchAfter: after ? placeOf(after).branch : null,
        }
      }),
    words: async (wanted) =>
      new Map(
        wanted.flatMap(({ sessionId, source, promptsAt }) => {
          const { words } = sourceNamed(source)
          const own = facts.transcripts.filter(({ path }) => !path.includes('subagents'))
          const file =
            own.find(({ path }) => path.includes(sessionId)) ?? own.find(({ text }) => text.includes(sessionId))
          return words && file ? [[sessionId, wordsIn(file.text, words, promptsAt)]] : []
        }),
      ),

    sessions: async (selection) => sessions(selection),
    async summaries(selection, summarisers, visit) {
      for (const session of sessions(selection))
        visit({ id: session.id, project: session.project, ...summarise(session, summarisers, book) })
    },
  }
}

function laneOf({ agentId }: RunRows): Lane {
  return agentId === MAIN ? 'main' : 'subagent'
}

function requestPartOf(part: PartRow, hasLabels: boolean): RequestPart {
  const { request, cacheWrite5mTokens, cacheWrite1hTokens } = part
  return {
    startedAt: request.startedAt,
    at: request.at,
    model: part.model,
    context: promptTokens(part),
    outputTokens: part.outputTokens,
    readTokens: part.cacheReadTokens,
    writtenTokens: cacheWrite5mTokens + cacheWrite1hTokens,
    writesLongLived: cacheWrite1hTokens > cacheWrite5mTokens,
    modes: modesOf(part.charge),
    readCost: part.cacheReadCost,
    writeCost: part.inputCost + part.cacheWrite5mCost + part.cacheWrite1hCost,
    outputCost: part.outputCost,
    searchCost: part.webSearchCost,
    isPriced: part.unpricedRequests === 0,
    isCompaction: request.kind === 'compaction',
    isExtra: part.isExtra,
    hasLabels,
  }
}
