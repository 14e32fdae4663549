import * as v from 'valibot'
import { type App, createApp } from '../../app/app.ts'
import type { Greeting } from '../../app/bridge.ts'
import { worstOf } from '../../contract/health.ts'
import { PagesReplySchema } from '../../contract/pages.ts'
import { type Incoming, json, type Outgoing, refusal } from '../exchange.ts'
import { type Host, routerOf } from '../host.ts'
import type { Route, Router } from '../router.ts'
import { createTurns } from '../turns.ts'
import { joinApps } from './join.ts'
import type { Page } from './page.ts'
import type { PageRegistry } from './registry.ts'

const NO_PAGE =
  'No page is open. Open the app in a browser, and check that it calls exposeDiagnostics(). Without Vite, its exact origin must be in pages.origins.'
/** Not 503, which health uses for an app that is unwell. */
const NO_SINGLE_PAGE = 409

/** Sends each request to the page that it means, joined with the host if there is one. */
export function pagesRouter(registry: PageRegistry, host?: Host): Router {
  const takeTurn = host?.takeTurn ?? createTurns()
  const listing: Route = {
    path: '/diag/pages',
    method: 'GET',
    description: 'The pages that are open. Choose one with the header diag-page',
    input: v.object({}),
    output: PagesReplySchema,
    handle: () =>
      json({ pages: registry.pages.map(({ id, greeting: { url, title, visible } }) => ({ id, url, title, visible })) }),
  }
  const alone = routerOf(withoutPage(host?.app ?? createApp({ ui: () => ({}) })), takeTurn, [listing])
  const routers = new WeakMap<Greeting, Router>()

  function routerFor({ greeting, app }: Page): Router {
    const router = routers.get(greeting) ?? routerOf(host ? joinApps(host.app, app) : app, takeTurn, [listing])
    routers.set(greeting, router)
    return router
  }

  async function dispatch(request: Incoming): Promise<Outgoing> {
    if (request.path === listing.path) return alone.dispatch(request)
    const wanted = request.header('diag-page')
    const [page, ...others] = await registry.matching(wanted && decodeURIComponent(wanted))
    if (page !== undefined && others.length === 0) return routerFor(page).dispatch(request)
    if (registry.pages.length > 0) return refusal(NO_SINGLE_PAGE, chooseAmong(registry.pages, page === undefined))
    const isHosts = host !== undefined && wanted === undefined && alone.has(request)
    return isHosts ? alone.dispatch(request) : refusal(NO_SINGLE_PAGE, NO_PAGE)
  }

  return { dispatch, has: (request) => [alone, ...registry.pages.map(routerFor)].some((router) => router.has(request)) }
}

function chooseAmong(pages: readonly Page[], isNoneMeant: boolean): string {
  const listed = pages
    .map(({ id, greeting: { url, visible } }) => `${id} (${url}${visible ? '' : ', hidden'})`)
    .join(', ')
  return `${isNoneMeant ? 'That page is not open' : 'Several pages are open'}. Choose one with the "page" option: ${listed}.`
}

/** Half of the app is missing, so it is not known to be healthy. */
function withoutPage(app: App): App {
  return {
    ...app,
    async health() {
      const health = await app.health()
      const subsystems = { ...health.subsystems, page: { status: 'unknown', details: { error: NO_PAGE } } as const }
      return { ...health, status: worstOf([health.status, 'unknown']), subsystems }
    },
  }
}
