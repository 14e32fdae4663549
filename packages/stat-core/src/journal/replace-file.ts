import { chmodSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

/** Windows refuses a rename while a reader, an indexer or a virus scanner has either file open. */
const IN_USE = /^(?:EPERM|EBUSY|EACCES)$/
const PAUSES_MS = [5, 10, 20, 40, 80, 160]

interface ReplaceOptions {
  /** Exactly, whatever the umask. By default, that of any new file. */
  mode?: number
  /** The file is whole after a power cut too. */
  flush?: boolean
}

/** Readers see the old file or the new one, never a part. A link at the path is replaced, not followed. */
export function replaceFile(path: string, contents: string | Uint8Array, { mode, flush }: ReplaceOptions = {}): void {
  const draft = join(dirname(path), `.${process.pid}.${Math.random().toString(36).slice(2)}.draft`)
  try {
    writeFileSync(draft, contents, { flag: 'wx', mode, flush })
    if (mode !== undefined) chmodSync(draft, mode)
    renamePatiently(draft, path)
  } catch (cause) {
    rmSync(draft, { force: true })
    throw cause
  }
}

/** Renames a file or folder. On Windows, it waits up to a third of a second for one that is in use. */
export function renamePatiently(from: string, to: string): void {
  for (const pause of process.platform === 'win32' ? PAUSES_MS : []) {
    try {
      renameSync(from, to)
      return
    } catch (cause) {
      if (!IN_USE.test((cause as NodeJS.ErrnoException).code ?? '')) throw cause
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause)
    }
  }
  renameSync(from, to)
}
