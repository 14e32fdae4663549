import { pathToFileURL } from 'node:url'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { CHROMIUM, launchChromium } from '../../../../testing/browser.js'
import { lacks, lacksPublicFixtures, PUBLIC_FIXTURES, readTree } from '../../../../testing/files.ts'
import { at, jsonl, reply, toolResult, toolUse } from '../../../../testing/lines.js'
import { createMachine } from '../support/machine.ts'

const dollars = (amount) => amount.toLocaleString('en-US', { style: 'currency', currency: 'USD' })

describe.skipIf(lacks('Chromium', CHROMIUM !== undefined))('the dashboard in Chromium', () => {
  let browser = null
  beforeAll(async () => {
    browser = await launchChromium()
  }, 60_000)
  afterAll(() => browser.close())

  /** Any message in the console, and any request but the file's own, fails the test. */
  async function open(machine, flags = '', options = {}) {
    const url = pathToFileURL((await machine.json(`dashboard ${flags}`)).file).href
    const page = await browser.newPage(options)
    const problems = []
    page.on('console', (message) => problems.push(message.text()))
    page.on('pageerror', (error) => problems.push(error.message))
    page.on('request', (request) => request.url() === url || problems.push(request.url()))
    onTestFinished(async () => {
      await page.close()
      expect(problems).toEqual([])
    })
    await page.goto(url)
    await page.waitForFunction(() => document.querySelector('footer') && !document.querySelector('.chart:empty'))
    return page
  }

  const rowsOf = (page, name) =>
    page
      .locator(`table[aria-label="${name}"] tbody tr`)
      .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)))
  const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth)

  test('shows the figures of --json', async () => {
    const machine = createMachine()
    const page = await open(machine, '--demo')
    const days = await machine.json('usage --demo')
    expect(await page.locator('.figure .value').first().textContent()).toBe(dollars(days.totals.costUsd))
    expect(
      (await rowsOf(page, 'Cost per day')).map((row) => row.slice(0, 2)).filter(([, cost]) => cost !== '$0.00'),
    ).toEqual(days.rows.map(({ key, costUsd }) => [key, dollars(costUsd)]))
    expect((await rowsOf(page, 'Beads')).map((row) => row.slice(0, 2))).toEqual(
      (await machine.json('usage --by bead --demo')).rows.map(({ key, costUsd }) => [
        key ?? '(none)',
        dollars(costUsd),
      ]),
    )
    expect((await rowsOf(page, 'Agent types')).map((row) => [row[0], ...row.slice(4, 7)])).toEqual(
      (await machine.json('agents --demo')).rows.map(({ agent, runCostUsd }) => [
        agent,
        ...Object.values(runCostUsd).map(({ value }) => dollars(value)),
      ]),
    )
    expect(await page.locator('.findings .price').allTextContents()).toEqual(
      (await machine.json('waste --demo')).findings.map(({ estimatedUsd }) => `~${dollars(estimatedUsd)}`),
    )
    for (const { name, status, reason } of (await machine.json('track status --demo')).metrics) {
      const card = await page.getByRole('region', { name, exact: true }).textContent()
      expect(card).toContain(status)
      expect(card).toContain(reason)
    }
  })

  test('works by keyboard: sorting, tooltips, sessions and the theme', async () => {
    const page = await open(createMachine(), '--demo')
    await page.getByRole('table', { name: 'Projects' }).getByRole('button', { name: 'Project' }).press('Enter')
    expect((await rowsOf(page, 'Projects')).map(([name]) => name)).toEqual(['billing-api', 'docs-site', 'storefront'])

    for (const chart of await page.locator('.chart').all()) {
      await chart.press('End')
      await chart.locator('[aria-label="tip"] text').waitFor()
    }
    const bars = page.locator('.chart').first()
    await bars.press('Home')
    await expect.poll(() => bars.locator('[aria-label="tip"]').textContent()).toContain('2026-11-19: $')

    await page.getByRole('button', { name: 'ead607b6' }).press('Space')
    await page.getByRole('heading', { name: 'Timeline of ead607b6' }).waitFor()

    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor)
    const light = await background()
    await page.getByRole('button', { name: 'Dark theme' }).press('Enter')
    expect(await background()).not.toBe(light)
  })

  test('draws subagents that ran at once above one another, and shows every type', async () => {
    const subagent = (index, from) => ({
      [`-p/s1/subagents/agent-x${index}.jsonl`]: jsonl(
        ...[from, from + 50].map((second) =>
          reply(`${index}-${second}`, { input: 1000, isSidechain: true, agentId: `x${index}`, timestamp: at(second) }),
        ),
      ),
      [`-p/s1/subagents/agent-x${index}.meta.json`]: JSON.stringify({ agentType: `type-${index}` }),
    })
    const subagents = Array.from({ length: 30 }, (_, index) => subagent(index, 10 + Math.floor(index / 3) * 100))
    const page = await open(
      createMachine(Object.assign({ '-p/s1.jsonl': jsonl(reply('a', { input: 9 })) }, ...subagents)),
    )
    const lanes = await page
      .locator('#sessions .stop rect')
      .evaluateAll((bars) => bars.map((bar) => bar.getAttribute('y')))
    expect([lanes.length, new Set(lanes).size]).toEqual([31, 4])
    expect(await rowsOf(page, 'Agent types')).toHaveLength(30)
    expect(await page.locator('#agents .stop > *').count()).toBe(30)
  })

  test('shows markup in any label as text, and fits a phone all the same', async () => {
    const label = (name) => `<img src=x onerror=alert(1)><!--<script>&amp;${name.repeat(20)}`
    const where = { cwd: `/code/${label('project')}`, gitBranch: `</script>${label('branch')}` }
    const machine = createMachine({
      '-p/s1.jsonl': jsonl(
        reply('a', { ...where, input: 1_000_000, content: [toolUse('a', label('tool'))] }),
        toolResult('a', 'no', { ...where, isError: true }),
        reply('b', { ...where, input: 5, model: label('m') }),
      ),
      '-p/s1/subagents/agent-x1.jsonl': jsonl(
        reply('c', { ...where, input: 1_000_000, isSidechain: true, agentId: 'x1' }),
      ),
      '-p/s1/subagents/agent-x1.meta.json': JSON.stringify({ agentType: label('a'), description: label('d') }),
    })
    await machine.output('track record <img/src=x> 1')
    const page = await open(machine, '', { viewport: { width: 360, height: 700 }, colorScheme: 'dark' })
    const text = await page.locator('main').textContent()
    for (const name of ['project', 'branch', 'tool', 'm', 'a']) expect(text).toContain(label(name))
    expect(text).toContain('<img/src=x>')
    expect(await page.locator('img').count()).toBe(0)
    expect(await overflow(page)).toBe(0)
  })

  test("shows every link of the nav whole on a phone's screen", async () => {
    const page = await open(createMachine(), '', { viewport: { width: 360, height: 700 } })
    expect(await page.locator('nav').evaluate((nav) => nav.scrollWidth - nav.clientWidth)).toBe(0)
    expect(await overflow(page)).toBe(0)
  })

  test("shows each agent type's verdict on a phone's screen without scrolling", async () => {
    const page = await open(createMachine(), '--demo', { viewport: { width: 390, height: 700 } })
    const edges = await page
      .locator('table[aria-label="Fan-out by agent type"] .badge')
      .evaluateAll((badges) => badges.map((badge) => badge.getBoundingClientRect().right))
    expect(edges.map((right) => right <= 390)).toEqual([true, true, true, true])
  })

  test('says what would fill each part that is empty', async () => {
    const page = await open(createMachine())
    for (const id of ['overview', 'agents', 'sessions', 'waste', 'metrics']) {
      expect(await page.locator(`#${id} .empty`).count()).toBeGreaterThan(0)
    }
    expect(await page.locator('main').textContent()).not.toMatch(/NaN|undefined|null/)
  })

  test("gives a lone run a scale, and a verdict's reasons to the keyboard", async () => {
    const machine = createMachine({
      '-p/s1.jsonl': jsonl(reply('a', { input: 9 })),
      '-p/s1/subagents/agent-x1.jsonl': jsonl(reply('b', { input: 320_000, isSidechain: true, agentId: 'x1' })),
    })
    const page = await open(machine)
    expect(await page.locator('#agents [aria-label="x-axis tick label"] text').allTextContents()).toEqual([
      '$0.20',
      '$0.50',
    ])
    const verdict = page.locator('#agents td details')
    await verdict.locator('summary').press('Enter')
    expect(await verdict.innerText()).toContain((await machine.json('fanout')).byAgent[0].reasons[0])
  })

  test('claims nothing about one unpriced request, and says what the pace is a mean of', async () => {
    const unpriced = await open(createMachine({ '-p/s1.jsonl': jsonl(reply('a', { input: 9, model: 'mystery' })) }))
    expect(await unpriced.locator('main').textContent()).not.toMatch(/found in unpriced|- of the cost/)
    expect(await unpriced.getByRole('region', { name: 'session_cost_usd' }).textContent()).toContain('No observation')
    expect(await unpriced.locator('#sessions [aria-label="x-axis tick label"] text').count()).toBe(1)

    const lines = [0, 9].map((day) => reply(`d${day}`, { input: 1_000_000, timestamp: at(day * 86_400) }))
    const page = await open(createMachine({ '-p/s1.jsonl': jsonl(...lines) }))
    expect(await page.locator('.figure').nth(1).textContent()).toContain('$6.00from the mean of 10 days')
  })

  test("keeps the timeline's tooltips on a phone's screen", async () => {
    const lines = [0, 9000].map((second) => reply(second, { input: 1_000_000, timestamp: at(second) }))
    const page = await open(createMachine({ '-p/s1.jsonl': jsonl(...lines) }), '', {
      viewport: { width: 360, height: 700 },
    })
    const chart = page.locator('#sessions .chart').first()
    await chart.evaluate((element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }))
    for (const key of ['Home', 'End']) {
      await chart.press(key)
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))))
      const { x, width } = await chart.locator('[aria-label="tip"] path').boundingBox()
      expect([x >= 0, x + width <= 360]).toEqual([true, true])
    }
  })

  test.skipIf(lacksPublicFixtures())('draws real transcripts at phone width', async () => {
    const machine = createMachine(readTree(PUBLIC_FIXTURES))
    const page = await open(machine, '', { viewport: { width: 360, height: 700 } })
    const { totals } = await machine.json('usage')
    expect(await page.locator('.figure .value').first().textContent()).toContain(dollars(totals.costUsd))
    await page.getByRole('region', { name: 'Dearest sessions' }).getByRole('button', { name: 'Show all' }).click()
    for (const session of await page.locator('.choice').all()) {
      await session.click()
      await page.locator('#sessions .chart svg').nth(1).waitFor()
      expect(await page.locator('main').innerHTML()).not.toMatch(/NaN|undefined/)
      expect(await overflow(page)).toBe(0)
    }
  })
})
