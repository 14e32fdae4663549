// Some agents give two accounts of one group of requests, which no id joins: an exact one, and a rough one that may be all
// that a copy keeps. Wherever the exact account of a group is known, the rough one is dropped. Keys say which is which.
// A group may also be named after a session, whose ordinary requests are then its exact account.

const EXACT = '\t='
const ROUGH = '\t~'

export function exactKey(group: string, id: string | number): string {
  return group + EXACT + id
}

export function roughKey(group: string, id: string | number): string {
  return group + ROUGH + id
}

/** A session's running total, which is rougher than any other account of it. */
export function totalKey(sessionId: string): string {
  return roughKey(sessionId, '')
}

/** The statements of a run's total from which a rough request was worked out. */
export interface Settlement {
  /** Short ids of them, the first among them. */
  ids: string[]
  statements: number
  /** Whether they were set against the run's printed replies. */
  hasReplies: boolean
}

/** More than any number of statements adds. */
const FULLNESS_OF_REPLIES = 1e6

/** It takes the place of `roughKey(group, id)`, and of any less full account from one of the same statements. */
export function settledKey(group: string, id: string, { ids, statements, hasReplies }: Settlement): string {
  const fullness = statements + (hasReplies ? FULLNESS_OF_REPLIES : 0)
  return `${roughKey(group, id)}\t${[fullness, ...ids].join()}`
}

export function isRough(key: string): boolean {
  return key.includes(ROUGH)
}

export function isInGroup(key: string): boolean {
  return key.includes('\t')
}

interface Owned {
  key: string
  owner: { sessionId: string }
}

/** The groups whose accounts these requests may add to. */
export function groupsOf(requests: Iterable<Owned>): Set<string> {
  const groups = new Set<string>()
  for (const { key, owner } of requests) groups.add(isInGroup(key) ? groupOf(key) : owner.sessionId)
  return groups
}

/** The groups of which these keys give a rough account. */
export function roughGroupsOf(keys: readonly string[]): string[] {
  return [...new Set(keys.filter(isRough).map(groupOf))]
}

/** Of all the keys in some groups, those that count for nothing. `itemised` are the sessions with ordinary requests. */
export function supersededKeys(keys: readonly string[], itemised: Iterable<string>): string[] {
  const exact = new Set([...itemised, ...keys.filter((key) => key.includes(EXACT)).map(groupOf)])
  const detailed = new Set(keys.filter((key) => !key.endsWith(ROUGH)).map(groupOf))
  const isOutdone = (key: string) => exact.has(groupOf(key)) || (key.endsWith(ROUGH) && detailed.has(groupOf(key)))
  const resettled = resettledAmong(keys)
  return keys.filter((key) => isRough(key) && (isOutdone(key) || resettled.has(key)))
}

function resettledAmong(keys: readonly string[]): Set<string> {
  const settled = keys.flatMap((key) => {
    const [group, id, settlement] = key.split('\t')
    const [fullness, ...ids] = settlement?.split(',') ?? []
    if (fullness === undefined) return []
    return { key, open: `${group}\t${id}`, fullness: Number(fullness), ids: ids.map((one) => `${group} ${one}`) }
  })
  const fullest = new Map<string | undefined, number>()
  for (const { ids, fullness } of settled)
    for (const id of ids) fullest.set(id, Math.max(fullness, fullest.get(id) ?? 0))
  return new Set(
    settled.flatMap(({ key, open, fullness, ids }) => (fullness < (fullest.get(ids[0]) ?? 0) ? [open, key] : [open])),
  )
}

function groupOf(key: string): string {
  return key.slice(0, key.indexOf('\t'))
}

/** A group's keys sort between these two. */
export function keyRangeOf(group: string): [from: string, to: string] {
  return [`${group}\t`, `${group}\n`]
}
