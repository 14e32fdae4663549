import { randomBytes, timingSafeEqual } from 'node:crypto'
import { basename } from 'node:path'
import { InterkitError } from '@interkit/stat-core'
import { isLoopback } from '../loopback.ts'
import { type Incoming, type Outgoing, refusal } from './exchange.ts'

/** Who may use the diagnostics. The defaults admit only this machine's clients that hold the token. */
export interface GuardOptions {
  /** By default `INTERKIT_DIAG_TOKEN`, or else a random one. `false` admits clients that send none. */
  readonly token?: string | false | undefined
  /** Start even though `NODE_ENV` is `production`, or this is a packaged Electron app. */
  readonly allowProduction?: boolean | undefined
}

interface Guard {
  readonly token: string | undefined
  /** The refusal, if the request deserves one. */
  check(request: Incoming): Outgoing | undefined
  holdsToken(request: Incoming): boolean
}

export function createGuard({ token: given, allowProduction }: GuardOptions): Guard {
  const production = signOfProduction()
  if (production !== undefined && allowProduction !== true) {
    const remedy = 'Leave them out of production, or pass allowProduction: true.'
    throw new InterkitError('INVALID_CONFIG', `Diagnostics expose the app's insides, and ${production}. ${remedy}`)
  }
  const token = chooseToken(given)
  const expected = token === undefined ? undefined : Buffer.from(token)

  function holdsToken(request: Incoming): boolean {
    return expected !== undefined && isSame(/^Bearer +(.*)/i.exec(request.header('authorization') ?? '')?.[1], expected)
  }

  function check(request: Incoming): Outgoing | undefined {
    const remote = refuseRemote(request)
    if (remote) return remote
    // Browsers leave Origin off some GETs, but then say where the request came from. `none` is the address bar.
    if (request.header('origin') !== undefined || (request.header('sec-fetch-site') ?? 'none') !== 'none')
      return refusal(
        403,
        'Web pages may not use the diagnostics, whatever their Origin. Call them from a program, such as a script.',
      )
    if (expected && !holdsToken(request)) {
      const remedy = 'Send Authorization: Bearer <token>. It is in diag/<port>.json under INTERKIT_HOME (~/.interkit).'
      return refusal(401, `The token is missing or wrong. ${remedy}`, { 'www-authenticate': 'Bearer' })
    }
    return undefined
  }

  return { token, check, holdsToken }
}

function signOfProduction(): string | undefined {
  if (process.env.NODE_ENV === 'production') return 'NODE_ENV is production'
  // Electron's `app.isPackaged` goes by the same sign: a packager renames the program.
  const isRenamed = !/^electron(?:\.exe| helper.*)?$/i.test(basename(process.execPath))
  return process.versions.electron !== undefined && isRenamed ? 'this is a packaged Electron app' : undefined
}

export function refuseRemote(request: Incoming): Outgoing | undefined {
  if (request.address !== undefined && !isLoopback(request.address))
    return refusal(403, 'Diagnostics answer only on loopback. Connect from the same machine, or through a tunnel.')
  // After DNS rebinding, a page reaches this port under its own name.
  if (!isLoopback((request.header('host') ?? '').replace(/:\d+$/, '')))
    return refusal(403, 'The Host header must be localhost, 127.0.0.1 or [::1].')
  return undefined
}

function chooseToken(given: GuardOptions['token']): string | undefined {
  if (given === false) return undefined
  const token = given ?? (process.env.INTERKIT_DIAG_TOKEN?.trim() || randomBytes(24).toString('base64url'))
  if (typeof token === 'string' && /^[!-~]+$/.test(token)) return token
  throw new InterkitError('INVALID_CONFIG', 'The token must be printable ASCII without spaces, or false for none.')
}

export function isSame(secret: string | undefined, expected: Buffer): boolean {
  const sent = Buffer.from(secret ?? '')
  return sent.length === expected.length && timingSafeEqual(sent, expected)
}
