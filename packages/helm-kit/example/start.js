import { once } from 'node:events'
import { createServer } from 'node:http'
import { serveDiagnostics } from '@interkit/helm-kit/server'
import { createRequestListener } from '@remix-run/node-fetch-server'
import { shopDiagnostics } from './diagnostics.js'
import { shopPage } from './page.js'
import { createShop } from './shop.js'

/** Starts the shop's page on a free port, and its diagnostics on `port`. */
export async function startShop({ port = 0, token, ...switches } = {}) {
  const shop = createShop(switches)
  const diagnostics = await serveDiagnostics(shopDiagnostics(shop), { port, token })
  const site = createServer(createRequestListener(shopPage(shop))).listen(0, '127.0.0.1')
  await once(site, 'listening')
  return {
    page: `http://127.0.0.1:${site.address().port}`,
    url: diagnostics.url,
    token: diagnostics.token,
    async close() {
      site.close().closeAllConnections()
      await Promise.all([diagnostics.close(), shop.search.stop()])
    },
  }
}
