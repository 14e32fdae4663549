// Compiling is a large part of a short program, so what V8 compiled is kept in the user's cache folder.

import { mkdirSync, readFileSync, statSync } from 'node:fs'
import { dirname, isAbsolute, join } from 'node:path'
import { Script } from 'node:vm'
import { replaceFile } from './replace-file.ts'

/** Runs a CommonJS bundle. The cache of each `name` holds the functions that its first good run called. */
export function runWithCodeCache(
  bundle: string,
  require: NodeJS.Require,
  name: string,
  isGoodRun: (exitCode: number) => boolean = () => true,
): void {
  const cache = cacheFile(name)
  // V8 compares only the source's length.
  const { ino, size, ctimeMs } = statSync(bundle)
  const stamp = Buffer.from(`${ino} ${size} ${ctimeMs}\n`)
  const cachedData = cache === null ? undefined : readCache(cache, stamp)
  const source = `(function (require, __filename) {${readFileSync(bundle, 'utf8')}\n})`
  const script = new Script(source, { filename: bundle, cachedData })
  if (cache !== null && (cachedData === undefined || script.cachedDataRejected))
    process.once('exit', (code) => isGoodRun(code) && writeCache(cache, stamp, script))
  script.runInThisContext()(require, bundle)
}

function cacheFile(name: string): string | null {
  const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env
  const folder = XDG_CACHE_HOME || LOCALAPPDATA || join(HOME ?? '', '.cache')
  return isAbsolute(folder) ? join(folder, 'interkit', `${process.version}-${process.arch}-${name}`) : null
}

function readCache(path: string, stamp: Buffer): Buffer | undefined {
  try {
    // Whoever wrote it would run code as this user, as under `sudo -E`.
    if (statSync(path).uid !== (process.getuid?.() ?? 0)) return undefined
    // V8 may crash on damaged data. Comparing two copies is quicker than loading a checksum's code.
    const stored = readFileSync(path)
    const copy = stored.subarray(0, stored.length >> 1)
    const isSound = copy.equals(stored.subarray(copy.length)) && copy.subarray(-stamp.length).equals(stamp)
    return isSound ? copy.subarray(0, -stamp.length) : undefined
  } catch {
    return undefined
  }
}

function writeCache(path: string, stamp: Buffer, script: Script): void {
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
    const data = script.createCachedData()
    replaceFile(path, Buffer.concat([data, stamp, data, stamp]), { mode: 0o600 })
  } catch {
    // With a read-only home, it only starts more slowly.
  }
}
