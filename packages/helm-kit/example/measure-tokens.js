// What it costs an agent to verify one journey, "put a mug in the cart", by JSON and by screenshots.

import { countTokens } from '@anthropic-ai/tokenizer'
import { launchChromium } from '../../../testing/browser.js'
import { startShop } from './start.js'

const PATCH = 28
const TIERS = { standard: { edge: 1568, tokens: 1568 }, 'high-resolution': { edge: 2576, tokens: 4784 } }
const VIEWPORTS = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
]

const ACTION = { control: 'add', input: { sku: 'mug' } }
const EXPECTED = "cart.total == before.cart.total + 1200 && ui.active_view == 'cart'"
const READS = [['/diag/state'], ['/diag/ui/state']]

const WAYS = {
  'One assertion around the action': [['/diag/assert', { ...ACTION, expression: EXPECTED }]],
  'The control, which lists every change': [['/control/add', ACTION.input]],
  'The same, after reading the schema': [
    ['/diag/schema'],
    ['/diag/schema?endpoint=/control/add'],
    ['/control/add', ACTION.input],
  ],
  'Whole state and UI before and after too': [...READS, ['/control/add', ACTION.input], ...READS],
}

/** The image is shrunk to the largest size that the tier takes, and then costs a token for each patch. */
function imageTokens(png, tier) {
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)]
  for (let shrunk = Math.min(width, tier.edge); ; shrunk--) {
    const tokens = Math.ceil(shrunk / PATCH) * Math.ceil(Math.round((height * shrunk) / width) / PATCH)
    if (tokens <= tier.tokens) return tokens
  }
}

async function withShop(use) {
  const shop = await startShop({ token: false })
  return use(shop).finally(shop.close)
}

/** Counts each request's method, path and body, and each reply's body. */
async function jsonTokens({ url }, calls) {
  const texts = []
  for (const [path, input] of calls) {
    const [method, body] = input ? ['POST', JSON.stringify(input)] : ['GET']
    const reply = await fetch(url + path, { method, body, headers: { 'content-type': 'application/json' } })
    if (!reply.ok) throw new Error(`${path} answered ${reply.status}`)
    texts.push(`${method} ${path} ${body ?? ''}`, await reply.text())
  }
  return { tokens: countTokens(texts.join('\n')), characters: texts.join('\n').length }
}

async function screenshots(shop, browser, viewport) {
  const page = await browser.newPage({ viewport })
  await page.goto(shop.page)
  const before = await page.screenshot()
  await page.getByText('Add mug').click()
  await page.waitForSelector('#total')
  return [before, await page.screenshot()]
}

const browser = await launchChromium()
const costs = []
for (const viewport of VIEWPORTS) {
  const pngs = await withShop((shop) => screenshots(shop, browser, viewport))
  for (const [name, tier] of Object.entries(TIERS)) {
    costs.push(imageTokens(pngs[0], tier) + imageTokens(pngs[1], tier))
    console.log(`Two screenshots, ${viewport.width}×${viewport.height}, ${name}: ${costs.at(-1)} tokens`)
  }
}
await browser.close()

for (const [name, calls] of Object.entries(WAYS)) {
  const { tokens, characters } = await withShop((shop) => jsonTokens(shop, calls))
  const ratios = costs.map((cost) => `${(cost / tokens).toFixed(1)}×`).join(', ')
  console.log(`${name}: ${tokens} tokens (${characters} characters); the screenshots cost ${ratios}`)
}
