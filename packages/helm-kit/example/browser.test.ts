import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { CHROMIUM, launchChromium } from '../../../testing/browser.js'
import { lacks } from '../../../testing/files.ts'
import { caller } from '../testing/serve.ts'
import { startShop } from './start.js'

describe.skipIf(lacks('chromium', CHROMIUM))('in Chromium', () => {
  let browser: Awaited<ReturnType<typeof launchChromium>>
  beforeAll(async () => {
    browser = await launchChromium()
  })
  afterAll(() => browser?.close())

  async function open(options) {
    const shop = await startShop(options)
    onTestFinished(shop.close)
    const page = await browser.newPage()
    await page.goto(shop.page)
    const call = caller(shop)
    return { shop, page, call, cartItems: async () => (await call('/diag/state?path=cart.items')).body }
  }

  test('the page and the diagnostics show the same shop', async () => {
    const { page, call, cartItems } = await open()
    await page.getByText('Add mug').click()
    await page.waitForSelector('#total')
    expect(await cartItems()).toBe(1)
    await call('/control/add', { sku: 'tea' })
    await page.reload()
    expect(await page.textContent('#total')).toBe('Total: $16.50')
  })

  test.each([
    ['even knowing the token', undefined],
    ['even with the token switched off', false],
  ])('a page from another loopback origin cannot call a control, %s', async (_, token) => {
    const { shop, page, cartItems } = await open({ token })
    const url = `${shop.url}/control/add`

    const withPreflight = await page.evaluate(
      ([url, token]) => {
        const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` }
        return fetch(url, { method: 'POST', headers, body: '{"sku":"tea"}' }).then(
          () => 'sent',
          () => 'blocked',
        )
      },
      [url, shop.token],
    )
    expect(withPreflight).toBe('blocked')

    // A form needs no preflight. It does reach the server, with a body that is valid JSON.
    await page.setContent(`<form method="post" action="${url}" enctype="text/plain">
      <input name='{"sku":"tea","padding":"' value='"}'><button>Send</button></form>`)
    const [reply] = await Promise.all([page.waitForResponse(url), page.click('button')])
    expect([reply.status(), JSON.parse(reply.request().postData()).sku]).toEqual([403, 'tea'])
    expect(await cartItems()).toBe(0)
  })

  test('a page whose name was rebound to loopback can neither read nor act', async () => {
    const { shop, page, cartItems } = await open({ token: false })
    await page.goto(`${shop.url.replace('127.0.0.1', 'rebound.test')}/diag/state`)
    const statuses = await page.evaluate(async () => {
      const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{"sku":"tea"}' }
      return [(await fetch('/diag/state')).status, (await fetch('/control/add', post)).status]
    })
    expect([statuses, await cartItems()]).toEqual([[403, 403], 0])
  })
})
