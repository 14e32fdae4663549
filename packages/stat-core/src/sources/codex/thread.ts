// Whose a rollout is. Codex's threads are the model's runs, and a thread that nothing started is also a session.

import { blankRun, type Claim, ClaimRank, MAIN, type RunFact } from '../../model/facts.ts'
import type { Relatives } from '../../model/source.ts'
import { asLabel, asObject, type JsonObject } from '../../support/json.ts'
import { type HistoryBase, historyBaseOf, lastInChain } from './relatives.ts'
import { CODEX, helperId } from './vocabulary.ts'

export interface Thread {
  id: string
  owner: Claim
  branch: string | null
  provider: string | null
  isPaginated: boolean
  /** Whether the client that opened it is known to write a record of each request. */
  expectsRecords: boolean
  base: HistoryBase | null
  /** This thread, then those that it is known to be a fork of, oldest last. */
  ancestry: string[]
  /** The first of them all, once it has been looked up. */
  origin: string | null
}

/** The role of a subagent that was given none. */
export const DEFAULT_ROLE = 'default'

/** From a file's first `session_meta`. Any later one is a copy. */
export function readThread(id: string, meta: JsonObject, at: number, relatives: Relatives): [Thread, RunFact] {
  const { subagent } = asObject(meta.source)
  const spawn = asObject(subagent).thread_spawn
  const helper = asLabel(subagent) ?? asLabel(asObject(subagent).other)
  const parentId = parentOf(meta)
  // Older clients name only the parent, and a migration then gives every thread its own id as `session_id`.
  const stated = meta.session_id === id ? null : asLabel(meta.session_id)
  const isNested = parentId !== null && asObject(spawn).depth !== 1
  const isSubagent = spawn !== undefined || helper !== null
  const rootId = isSubagent ? (stated ?? (isNested ? lastInChain(parentId, relatives, parentOf) : parentId)) : null

  const name = {
    source: CODEX,
    sessionId: rootId ?? id,
    agentId: helper !== null ? helperId(helper, id) : isSubagent ? id : MAIN,
  }
  const forkedFrom = asLabel(meta.forked_from_id)
  const thread: Thread = {
    id,
    // Any thread may hold a copy of any other, so only the time of opening tells the original.
    owner: { ...name, evidence: ClaimRank.mainThread, openedAt: at },
    branch: asLabel(asObject(meta.git).branch),
    provider: asLabel(meta.model_provider),
    isPaginated: meta.history_mode === 'paginated',
    expectsRecords: writesRecords(asLabel(meta.cli_version)),
    base: historyBaseOf(meta),
    ancestry: forkedFrom === null ? [id] : [id, forkedFrom],
    origin: null,
  }
  const run = blankRun(name)
  if (isSubagent) {
    run.metaType = helper ?? asLabel(asObject(spawn).agent_role) ?? DEFAULT_ROLE
    run.metaParentAgentId = parentId === null || parentId === rootId ? MAIN : parentId
  }
  return [thread, run]
}

/** 0.155 is the oldest client that was seen to. */
function writesRecords(version: string | null): boolean {
  const [major = 0, minor = 0] = version?.split('.').map(Number) ?? []
  return major > 0 || minor >= 155
}

function parentOf(meta: JsonObject): string | null {
  const spawn = asObject(asObject(meta.source).subagent).thread_spawn
  return asLabel(asObject(spawn).parent_thread_id) ?? asLabel(meta.parent_thread_id)
}

/** A fork that copies its history also copies the `session_meta` of each ancestor, nearest first. */
export function noteAncestor({ ancestry }: Thread, meta: JsonObject): void {
  for (const id of [asLabel(meta.id), asLabel(meta.forked_from_id)])
    if (id !== null && !ancestry.includes(id)) ancestry.push(id)
}

/** The first thread in the chain of forks. A migration drops the copied lines, and then the ancestors' files tell. */
export function originOf(thread: Thread, relatives: Relatives): string {
  const oldest = thread.ancestry.at(-1) ?? thread.id
  thread.origin ??=
    oldest === thread.id ? oldest : lastInChain(oldest, relatives, (meta) => asLabel(meta.forked_from_id))
  return thread.origin
}

/** Ids of threads and turns are UUIDs that sort by time. What is older than a thread is in its file as a copy. */
export function isYoungerThan({ id }: Thread, otherId: string): boolean {
  return otherId > id
}
