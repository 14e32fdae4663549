let prefix: string | undefined
let count = 0

/** An id that no other entry has. It avoids `node:crypto`, which takes longer to load than a hook may run. */
export function newEntryId(): string {
  prefix ??= [Date.now(), process.pid, process.hrtime()[1], Math.floor(Math.random() * 2 ** 52)]
    .map((part) => part.toString(36))
    .join('')
  return `${prefix}-${(count++).toString(36)}`
}
