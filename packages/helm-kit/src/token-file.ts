import { chmodSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { InterkitError } from '@interkit/stat-core'
import { howToAllowWriting } from '@interkit/stat-core/internal'
import { replaceFile } from '@interkit/stat-core/internal/files'
import { interkitHome } from '@interkit/stat-core/journal'
import * as v from 'valibot'

const TokenFileSchema = v.object({ url: v.pipe(v.string(), v.url()), token: v.string() })

/** What `localhost` may stand for. */
const LOCALHOST = ['localhost', '127.0.0.1', '[::1]']

/** `$INTERKIT_HOME/diag/<port>.json`, which holds `{ "url": "…", "token": "…" }`. */
function tokenPath({ port, protocol }: URL): string {
  return join(interkitHome(process.env), 'diag', `${port || (protocol === 'https:' ? 443 : 80)}.json`)
}

/** Leaves a server's token where only its owner's clients find it. Returns the function that takes it away. */
export function publishToken(url: string, token: string): () => void {
  const path = tokenPath(new URL(url))
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
    chmodSync(dirname(path), 0o700)
    // A plain write would inherit the permissions of a file or link left at the path.
    replaceFile(path, JSON.stringify({ url, token }), { mode: 0o600 })
  } catch (cause) {
    const message = `Cannot write the diagnostics token to ${path}. ${howToAllowWriting(interkitHome(process.env))}`
    throw new InterkitError('NOT_WRITABLE', message, { cause })
  }
  return () => {
    if (readTokenFile(path)?.token === token) rmSync(path, { force: true })
  }
}

/** The token that the server at `url` published. Never one for another address, which must not be sent it. */
export function findToken(url: string): string | undefined {
  const server = new URL(url)
  const file = readTokenFile(tokenPath(server))
  if (!file) return undefined
  const hosts = [server.hostname, new URL(file.url).hostname]
  const isAlias = hosts.includes('localhost') && hosts.every((host) => LOCALHOST.includes(host))
  return hosts[0] === hosts[1] || isAlias ? file.token : undefined
}

function readTokenFile(path: string): v.InferOutput<typeof TokenFileSchema> | undefined {
  try {
    const othersHaveAccess = process.platform !== 'win32' && (statSync(path).mode & 0o077) !== 0
    return othersHaveAccess ? undefined : v.parse(TokenFileSchema, JSON.parse(readFileSync(path, 'utf8')))
  } catch {
    return undefined
  }
}
