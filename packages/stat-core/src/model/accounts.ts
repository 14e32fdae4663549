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
  return [...new Set(keys.filter((key) => key.includes(ROUGH)).map(groupOf))]
}

/** Of all the keys in some groups, those that count for nothing. `itemised` are the sessions with ordinary requests. */
export function supersededKeys(keys: readonly string[], itemised: Iterable<string>): string[] {
  const exact = new Set([...itemised, ...keys.filter((key) => key.includes(EXACT)).map(groupOf)])
  const detailed = new Set(keys.filter((key) => !key.endsWith(ROUGH)).map(groupOf))
  const isOutdone = (key: string) => exact.has(groupOf(key)) || (key.endsWith(ROUGH) && detailed.has(groupOf(key)))
  return keys.filter((key) => key.includes(ROUGH) && isOutdone(key))
}

function groupOf(key: string): string {
  return key.slice(0, key.indexOf('\t'))
}

/** A group's keys sort between these two. */
export function keyRangeOf(group: string): [from: string, to: string] {
  return [`${group}\t`, `${group}\n`]
}
