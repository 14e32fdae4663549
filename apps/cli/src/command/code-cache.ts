// Compiling the CLI is a large part of a short command, so what V8 compiled is kept. It lies beside the code, because
// whoever can write it can run code as the user.

import { mkdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { Script } from 'node:vm'
import { crc32 } from 'node:zlib'
import { replaceFile } from '@interkit/stat-core/internal/files'
import { COULD_NOT_RUN } from './exit-codes.ts'

const CHECKSUM_BYTES = 4

/** Runs a CommonJS bundle. Each command has a cache of its own, which holds the functions that it called. */
export function runWithCodeCache(bundle: string, args: readonly string[]): void {
  const command = /^[a-z-]*/.exec(args[0] ?? '')?.[0]
  const cache = join(dirname(bundle), 'compiled', `${process.version}-${process.arch}-${command}`)
  const source = readFileSync(bundle)
  const cachedData = readCache(cache, source)
  const script = new Script(`(function (require, __filename) {${source}\n})`, { filename: bundle, cachedData })

  const asksForHelp = args.slice(1).some((arg) => arg === '--help' || arg === '-h')
  if ((cachedData === undefined || script.cachedDataRejected) && !asksForHelp) {
    process.once('exit', (code) => code !== COULD_NOT_RUN && writeCache(cache, source, script))
  }
  script.runInThisContext()(createRequire(bundle), bundle)
}

/** V8 compares only the source's length, and may crash on damaged data. */
function checksum(source: Buffer, data: Buffer): number {
  return crc32(data, crc32(source))
}

function readCache(path: string, source: Buffer): Buffer | undefined {
  try {
    const stored = readFileSync(path)
    const data = stored.subarray(0, -CHECKSUM_BYTES)
    return stored.readUInt32LE(data.length) === checksum(source, data) ? data : undefined
  } catch {
    return undefined
  }
}

function writeCache(path: string, source: Buffer, script: Script): void {
  try {
    mkdirSync(dirname(path), { recursive: true })
    const data = script.createCachedData()
    const stored = Buffer.concat([data], data.length + CHECKSUM_BYTES)
    stored.writeUInt32LE(checksum(source, data), data.length)
    replaceFile(path, stored)
  } catch {
    // A read-only install only starts more slowly.
  }
}
