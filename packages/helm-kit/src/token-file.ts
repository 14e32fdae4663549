import { randomUUID } from 'node:crypto'
import { chmodSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { InterkitError } from '@interkit/stat-core'
import * as v from 'valibot'
import { isLoopback } from './loopback.ts'

const TokenFileSchema = v.object({ token: v.string() })

/** `$INTERKIT_HOME/diag/<port>.json`, which holds `{ "token": "…" }`. */
function tokenPath(url: URL, env: NodeJS.ProcessEnv): string {
  const home = (env.INTERKIT_HOME?.trim() || '~/.interkit').replace(/^~(?=$|[\\/])/, () => env.HOME || homedir())
  const port = url.port || (url.protocol === 'https:' ? '443' : '80')
  return join(resolve(home), 'diag', `${port}.json`)
}

/** Leaves a server's token where only its owner's clients find it. Returns the function that takes it away. */
export function publishToken(url: string, token: string, env = process.env): () => void {
  const path = tokenPath(new URL(url), env)
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
    chmodSync(dirname(path), 0o700)
    // A rename replaces a file or link left at the path, where a write would inherit its permissions.
    const draft = `${path}.${randomUUID()}`
    writeFileSync(draft, JSON.stringify({ token }), { mode: 0o600, flag: 'wx' })
    renameSync(draft, path)
  } catch (cause) {
    const message = `Cannot write the diagnostics token to ${path}. Set INTERKIT_HOME to a folder that you can write to.`
    throw new InterkitError('NOT_WRITABLE', message, { cause })
  }
  return () => {
    if (readToken(path) === token) rmSync(path, { force: true })
  }
}

/** The token that the server at `url` published. Never one for another machine, which must not be sent it. */
export function findToken(url: string, env = process.env): string | undefined {
  const server = new URL(url)
  return isLoopback(server.hostname) ? readToken(tokenPath(server, env)) : undefined
}

function readToken(path: string): string | undefined {
  try {
    const othersHaveAccess = process.platform !== 'win32' && (statSync(path).mode & 0o077) !== 0
    return othersHaveAccess ? undefined : v.parse(TokenFileSchema, JSON.parse(readFileSync(path, 'utf8'))).token
  } catch {
    return undefined
  }
}
