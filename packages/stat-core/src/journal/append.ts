import { closeSync, fstatSync, mkdirSync, openSync, statSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { InterkitError } from '../support/error.ts'

/** What a topic may hold between two syncs, so that a machine where none runs does not fill its disk. */
const MAX_BYTES = 2 ** 30
const MAX_ATTEMPTS = 100

/** One topic's log, which any number of processes append to at once. */
export interface Journal {
  /** Adds one line, or throws. Once it has returned, a sync will read the entry: perhaps twice, so give it an id. */
  append(entry: object): void
  /** Lets go of the file, which is kept open between entries. */
  close(): void
}

/**
 * Takes no lock. A reader clears the log by renaming it, reading it and deleting it, so a line is safe if the file
 * still has its name after the write. If it has not, the line is written again.
 *
 * @example
 * const journal = openJournal(journalFolder(interkitHome(process.env)), 'deploys')
 * journal.append({ id: newEntryId(), service: 'api' })
 * journal.close()
 */
export function openJournal(folder: string, topic: string): Journal {
  const path = join(folder, `${topic}.jsonl`)
  let file: { descriptor: number; inode: bigint; size: bigint } | undefined

  function open(): NonNullable<typeof file> {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    const descriptor = openSync(path, 'a', 0o600)
    const { ino, size } = fstatSync(descriptor, { bigint: true })
    return { descriptor, inode: ino, size }
  }

  function close(): void {
    const descriptor = file?.descriptor
    file = undefined
    if (descriptor !== undefined) closeSync(descriptor)
  }

  function tryToAppend(line: string): boolean {
    if (file !== undefined && file.size >= MAX_BYTES) close()
    file ??= open()
    if (file.size >= MAX_BYTES)
      throw new InterkitError('NOT_WRITABLE', `${path} has reached 1 GiB. Sync the ledger, which empties it.`)
    // After a short write, the next attempt meets the cause and names it.
    if (writeSync(file.descriptor, line) < Buffer.byteLength(line)) return false
    const named = statSync(path, { bigint: true, throwIfNoEntry: false })
    if (named?.ino !== file.inode) return false
    file.size = named.size
    return true
  }

  return {
    close,
    append(entry) {
      // The first line feed ends whatever a killed writer left unfinished.
      const line = `\n${JSON.stringify(entry)}\n`
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        let isSafe = false
        try {
          isSafe = tryToAppend(line)
        } finally {
          if (!isSafe) close()
        }
        if (isSafe) return
      }
      throw new InterkitError(
        'NOT_WRITABLE',
        `${path} does not keep what is written to it. It must be on a local disk.`,
      )
    },
  }
}

/**
 * For a writer that has one thing to say.
 *
 * @example
 * appendToJournal(folder, 'deploys', [{ id: newEntryId(), service: 'api' }])
 */
export function appendToJournal(folder: string, topic: string, entries: readonly object[]): void {
  const journal = openJournal(folder, topic)
  for (const entry of entries) journal.append(entry)
  journal.close()
}

let prefix: string | undefined
let count = 0

/** An id that no other entry has. It avoids `node:crypto`, which takes longer to load than a hook may run. */
export function newEntryId(): string {
  prefix ??= [Date.now(), process.pid, process.hrtime()[1], Math.floor(Math.random() * 2 ** 52)]
    .map((part) => part.toString(36))
    .join('')
  return `${prefix}-${(count++).toString(36)}`
}
