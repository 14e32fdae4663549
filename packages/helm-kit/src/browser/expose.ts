/// <reference lib="dom" />

import { InterkitError } from '@interkit/stat-core'
import { createApp, createOngoing, type Ongoing } from '../app/app.ts'
import { BRIDGE_PATH } from '../app/bridge.ts'
import type { DiagnosticsDefinition } from '../app/definition.ts'
import { createDiagnostics, type Diagnostics } from '../app/diagnostics.ts'
import { isLoopback } from '../loopback.ts'
import { Link } from './link.ts'
import { settle } from './settle.ts'
import { Troubles } from './troubles.ts'

/** Which server to join. With `helmKit()` in the Vite config, neither is needed. */
export interface ExposeOptions {
  /** Where `serveDiagnostics` listens. By default, the page's own origin. */
  readonly url?: string | undefined
  /** The `key` of that server's `pages`, if it has one. */
  readonly key?: string | undefined
}

/** A page's diagnostics. Its type is for `connect<typeof exposed>()`. */
export type Exposed<TTypes> = Diagnostics<TTypes> & {
  /** Leaves the server, and ends every fault. */
  close(): void
}

/** What outlasts a hot update, which may load this file again. */
interface Shared {
  ongoing: Ongoing
  troubles: Troubles
  link?: Link | undefined
}

const LEAVING = 'The page is leaving for another address, so not all changes are listed.'
const SHARED = Symbol.for('interkit.page')

/**
 * Lets agents read and drive this page. A later call replaces the definition, as a hot update needs. It does nothing in
 * a production build, outside a browser, or in another site's frame.
 *
 * @example
 * const todos: string[] = []
 * exposeDiagnostics({ state: () => ({ todos }), controls: { clear: { run: () => todos.splice(0) } } })
 */
export function exposeDiagnostics<
  TInputs,
  TState = unknown,
  TUi = unknown,
  TFault extends string = string,
  TControl extends string = string,
>(
  definition: DiagnosticsDefinition<TInputs, TState, TUi, TFault, TControl>,
  { url, key }: ExposeOptions = {},
): Exposed<{ inputs: TInputs & Record<TControl, unknown>; state: TState; ui: TUi; fault: TFault }> {
  const diagnostics = createDiagnostics(definition)
  if (typeof document === 'undefined' || isFramedByStranger()) return { ...diagnostics, close() {} }
  const address = new URL(BRIDGE_PATH, url ?? location.origin)
  if (!isLoopback(address.hostname)) {
    if (url === undefined) return { ...diagnostics, close() {} }
    throw new InterkitError(
      'INVALID_CONFIG',
      `url must be a loopback address such as http://127.0.0.1:9876, not ${url}.`,
    )
  }

  const global = globalThis as { [SHARED]?: Shared }
  global[SHARED] ??= { ongoing: createOngoing(), troubles: new Troubles() }
  const shared = global[SHARED]
  const { ongoing, troubles } = shared
  const app = createApp(
    { ...(definition as DiagnosticsDefinition), health: { ...troubles.checks, ...definition.health } },
    ongoing,
  )
  let lastControlAt = 0
  shared.link ??= new Link(address.href.replace(/^http/, 'ws'), key)
  shared.link.offer({
    ...app,
    run(name, input) {
      lastControlAt = performance.now()
      return app.run(name, input)
    },
    async settle() {
      const pending = await settle(() => troubles.requestsOpenSince(lastControlAt))
      return troubles.leavingAt >= lastControlAt ? LEAVING : pending
    },
    // What a fault made fail is over with it.
    resetFaults: () => app.resetFaults().finally(() => troubles.forgive()),
  })
  troubles.forgive()
  return {
    ...diagnostics,
    close() {
      shared.link?.close()
      shared.link = undefined
      app.resetFaults().catch(reportError)
    },
  }
}

/** Otherwise any site could add pages of the app to those that an agent drives. */
function isFramedByStranger(): boolean {
  try {
    return window.top?.location.origin !== location.origin
  } catch {
    return true
  }
}
