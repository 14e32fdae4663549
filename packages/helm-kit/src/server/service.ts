import type { Incoming, Respond } from './exchange.ts'
import { createGuard, type GuardOptions } from './guard.ts'
import { type Router, respondWith } from './router.ts'

/** What an adapter serves. */
export interface Service {
  readonly token: string | undefined
  readonly respond: Respond
  /** In a server that has other routes, whether a request is meant for the diagnostics. */
  claims(request: Incoming): boolean
}

const OWN_FOLDERS = /^\/(?:diag|control)\//

/** Puts routes behind the guard. */
export function openService(router: Router, options: GuardOptions): Service {
  const { token, check, holdsToken } = createGuard(options)
  const respond = respondWith(router)
  return {
    token,
    respond(request) {
      const refusal = check(request)
      return refusal ? Promise.resolve(refusal) : respond(request)
    },
    // The app may have a /control/panel of its own. Only our client's mistyped names get our 404.
    claims: (request) => OWN_FOLDERS.test(request.path) && (router.has(request) || holdsToken(request)),
  }
}
