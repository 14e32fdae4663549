// Some agents give two accounts of one group of requests, which no id joins: an exact one, and a rough one that may be all
// that a copy keeps. Wherever the exact account of a group is known, the rough one is dropped. Keys say which is which.

const EXACT = '\t='
const ROUGH = '\t~'

export function exactKey(group: string, id: string | number): string {
  return group + EXACT + id
}

export function roughKey(group: string, id: string | number): string {
  return group + ROUGH + id
}

export function isInGroup(key: string): boolean {
  return key.includes('\t')
}

/** The groups that some requests belong to. Most agents' belong to none. */
export function groupsOf(requests: Iterable<{ key: string }>): Set<string> {
  const groups = new Set<string>()
  for (const { key } of requests) {
    const end = key.indexOf('\t')
    if (end > 0) groups.add(key.slice(0, end))
  }
  return groups
}

/** Of all the keys in some groups, those that count for nothing. */
export function supersededKeys(keys: readonly string[]): string[] {
  const exact = groupsOf(keys.filter((key) => key.includes(EXACT)).map((key) => ({ key })))
  return keys.filter((key) => key.includes(ROUGH) && exact.has(key.slice(0, key.indexOf(ROUGH))))
}

/** A group's keys sort between these two. */
export function keyRangeOf(group: string): [from: string, to: string] {
  return [`${group}\t`, `${group}\n`]
}
