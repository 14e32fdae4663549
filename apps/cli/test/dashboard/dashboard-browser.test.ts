import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import axe from 'axe-core'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { CHROMIUM, launchChromium } from '../../../../testing/browser.js'
import {
  FIXTURES,
  lacks,
  lacksPublicFixtures,
  PUBLIC_FIXTURES,
  readTree,
  writeTree,
} from '../../../../testing/files.ts'
import { at, jsonl, prompt, reply, toolResult, toolUse } from '../../../../testing/lines.js'
import { lacksPostgres, usePostgres } from '../../../../testing/team.ts'
import { createMachine } from '../support/machine.ts'

const dollars = (amount) =>
  amount > 0 && amount < 0.005 ? '<$0.01' : amount.toLocaleString('en-US', { style: 'currency', currency: 'USD' })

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

  /** Every figure that follows the choice, against the commands with the same filter. */
  async function expectFiguresOf(page, machine, choice, source) {
    await page.evaluate((hash) => location.assign(hash), `#${new URLSearchParams({ ...choice, shown: 'now' })}`)
    const flags = `${Object.entries(choice)
      .map(([name, value]) => `--${name} ${value}`)
      .join(' ')} ${source}`
    const [report, agents, { rows }] = await Promise.all(
      ['report --all', 'agents', 'usage --by day,session,project,model,branch,agent,pr'].map((command) =>
        machine.json(`${command} ${flags}`),
      ),
    )
    const headline = await page.locator('.figures').textContent()
    expect(headline).toContain(
      `${dollars(report.totals.costUsd)}${report.totals.requests.toLocaleString('en')} requests in ${report.sessions} session`,
    )
    expect(headline).toContain(`Cache hits${Math.round(100 * report.cacheHitRatio)}%`)
    await page
      .locator('#overview summary', { hasText: 'As a table' })
      .evaluate((summary) => (summary.parentElement.open = true))
    await page.getByRole('table', { name: 'Cost per day' }).waitFor()
    await page.evaluate(() => {
      for (const button of document.querySelectorAll('.more'))
        if (button.textContent.startsWith('Show all')) button.click()
    })

    const tables = [
      'Cost per day',
      'All sessions',
      'Projects',
      'Models',
      'Branches',
      'Main threads and subagents',
      'Pull requests',
    ]
    for (const [place, name] of tables.entries()) {
      const sums = new Map()
      for (const { keys, costUsd } of rows)
        sums.set(keys[place], (sums.get(keys[place]) ?? 0) + Math.round(costUsd * 1e9))
      if (name === 'Pull requests') sums.delete(null)
      const shown = await page
        .locator(`table[aria-label="${name}"] tbody tr`)
        .evaluateAll((all) =>
          all.map((row) => [
            row.cells[0].querySelector('a')?.title || row.cells[0].textContent,
            /<?\$[\d,]+\.\d\d/.exec(row.textContent)[0],
          ]),
        )
      const expected = [...sums].map(([key, cost]) => [key ?? '(none)', dollars(cost / 1e9)])
      expect(Object.fromEntries(shown), `${name} with ${flags}`).toEqual(Object.fromEntries(expected))
    }
    expect((await rowsOf(page, 'Token kinds')).map((row) => row[2])).toEqual(
      report.byTokenKind.filter(({ quantity }) => quantity > 0).map(({ costUsd }) => dollars(costUsd)),
    )
    expect((await rowsOf(page, 'Agent types')).map(([name, _, ...figures]) => [name, ...figures]).sort()).toEqual(
      agents.rows
        .map(({ agent, runs, costUsd, runCostUsd }) => [
          agent,
          String(runs),
          ...[costUsd, ...Object.values(runCostUsd).map(({ value }) => value)].map(dollars),
        ])
        .sort(),
    )
  }

  test('shows the figures of the commands, under every kind of choice', async () => {
    const machine = createMachine()
    const page = await open(machine, '--demo')
    const week = { since: '2026-12-01', until: '2026-12-07' }
    const [{ key: session }] = (await machine.json('usage --by session --demo')).rows
    const choices = [
      ...[{}, week, { project: '/demo/storefront' }, { model: 'claude-haiku-4-5-20251001' }, { branch: 'main' }],
      ...[
        { agent: 'Explore', ...week },
        { session },
        { source: 'claude-code', project: '/demo/billing-api', until: '2026-12-03' },
      ],
    ]
    for (const choice of choices) await expectFiguresOf(page, machine, choice, '--demo')
  }, 120_000)

  describe.skipIf(lacksPostgres())('for a team', () => {
    const server = usePostgres()

    test('it does too', async () => {
      const machine = createMachine(readTree(join(FIXTURES, 'client/subagent-nested/projects')))
      writeTree(machine.projects, {
        '-p/s1.jsonl': jsonl(reply('a', { input: 1e6 }), reply('b', { input: 2e6, timestamp: at(90_000) })),
      })
      const url = await server.createDatabase()
      await machine.output(`push ${url}`)
      const page = await open(machine, `--db ${url}`)
      for (const choice of [{}, { project: 'app' }, { agent: 'general-purpose' }])
        await expectFiguresOf(page, machine, choice, `--db ${url}`)
    }, 120_000)
  })

  test("shows the whole file's waste, savings and verdicts, and never as those of a choice", async () => {
    const machine = createMachine()
    const page = await open(machine, '--demo')
    expect(await page.locator('.findings .price').allTextContents()).toEqual(
      (await machine.json('waste --demo')).findings.map(({ estimatedUsd }) => `~${dollars(estimatedUsd)}`),
    )
    for (const { name, status, reason } of (await machine.json('track status --demo')).metrics) {
      const card = await page.getByRole('region', { name, exact: true }).textContent()
      expect(card).toContain(status)
      expect(card).toContain(reason)
    }
    const { levers, actualUsd, scenarioUsd } = await machine.json('whatif --demo')
    const saving = () => expect.poll(() => page.locator('.saving b').textContent())
    await saving().toBe(dollars(actualUsd - scenarioUsd))
    for (const { title } of levers.slice(0, -1)) await page.getByRole('checkbox', { name: title }).uncheck()
    await saving().toBe(dollars(levers.at(-1).aloneUsd))

    await page.getByRole('combobox', { name: 'Project' }).selectOption('docs-site')
    await page.getByText('interkit waste --project /demo/docs-site --demo').waitFor()
    expect(await page.locator('.findings, .saving').count()).toBe(0)
  })

  test('traces a spike of small sessions to a prompt, and Back undoes each step', async () => {
    const small = Array.from({ length: 15 }, (_, index) => {
      const own = { sessionId: `small${index}`, cwd: '/code/bot', timestamp: at(100 * 86_400) }
      return [
        `-b/small${index}.jsonl`,
        jsonl(prompt('Go', { ...own, uuid: `p${index}` }), reply(`s${index}`, { ...own, input: 1e6 + index })),
      ]
    })
    const large = Array.from({ length: 12 }, (_, index) => [
      `-a/large${index}.jsonl`,
      jsonl(reply(`l${index}`, { input: 5e6, sessionId: `large${index}`, timestamp: at(index * 18 * 86_400) })),
    ])
    const page = await open(createMachine(Object.fromEntries([...small, ...large])))
    const total = () => expect.poll(() => page.locator('.figure .value').first().textContent())
    const { width } = await page.locator('.plot').boundingBox()
    await page.locator('.plot').click({ position: { x: (width * 100.5) / 199, y: 100 } })
    await total().toBe('$15.00')
    expect(page.url()).toContain('#since=2026-09-09&until=2026-09-09')
    await page.getByRole('searchbox').fill('bot small3')
    await page.getByRole('link', { name: 'small3' }).click()
    await expect
      .poll(() => rowsOf(page, 'Its prompts'))
      .toEqual([['2026-09-09 10:00', 'large context', '1', '1.00M', '$1.00']])
    await page.goBack()
    await total().toBe('$15.00')
    await page.goBack()
    await total().toBe('$75.00')
  })

  test('says where subagents are missing, and what in a typed address it does not know', async () => {
    const sessionId = 'abcdef12-3456'
    const page = await open(
      createMachine({
        [`-p/${sessionId}.jsonl`]: jsonl(
          reply('a', { sessionId, input: 1e6, content: [toolUse('t', 'Agent', { prompt: 'Look' })] }),
          { ...toolResult('t', 'Done', { sessionId }), toolUseResult: { agentId: 'gone' } },
        ),
      }),
    )
    const goTo = (hash) => page.evaluate((next) => location.assign(next), hash)
    await goTo('#session=abcdef12')
    await page.getByText('Show everything').waitFor()
    expect((await rowsOf(page, 'All sessions'))[0].slice(-2)).toEqual(['0 (1 missing)', '$1.00'])
    expect(await page.locator('#sessions').textContent()).toContain('It started 1 subagent with no transcript')
    expect(await page.locator('#agents').textContent()).toContain('started subagents with no transcript')
    for (const [hash, problem] of [
      ['#model=opus', 'no model called "opus"'],
      ['#since=20260601', '"20260601" is not a date'],
      ['#until=2026-13-45', '"2026-13-45" is not a date'],
      ['#since=2026-06-02&until=2026-06-01', 'first day is after the last'],
    ]) {
      await goTo(hash)
      await expect.poll(() => page.getByRole('alert').textContent()).toContain(problem)
      expect(await page.locator('.figures').count()).toBe(0)
    }
  })

  test("lists under a branch no case of waste that may be another branch's", async () => {
    const rebuilt = (sessionId, last) =>
      jsonl(
        reply(`${sessionId}1`, { sessionId, gitBranch: 'main', write5m: 150_000 }),
        reply(`${sessionId}2`, { sessionId, gitBranch: last, write5m: 150_000, timestamp: at(1200) }),
      )
    const machine = createMachine({ '-p/s1.jsonl': rebuilt('s1', 'main'), '-p/s2.jsonl': rebuilt('s2', 'other') })
    const page = await open(machine)
    await page.getByRole('combobox', { name: 'Branch' }).selectOption('main')
    await page.getByText('Not listed: 1 from days').waitFor()
    const [{ evidence }] = (await machine.json('waste --branch main')).findings
    expect((await rowsOf(page, 'Chosen cases')).map((row) => row.slice(-2))).toEqual(
      evidence.map(({ sessionId, estimatedUsd }) => [sessionId, dollars(estimatedUsd)]),
    )
  })

  test('works by keyboard, and remembers the theme', async () => {
    const page = await open(createMachine(), '--demo')
    await page.getByRole('table', { name: 'Projects' }).getByRole('button', { name: 'Project' }).press('Enter')
    expect((await rowsOf(page, 'Projects')).map(([name]) => name)).toEqual(['billing-api', 'docs-site', 'storefront'])
    for (const chart of await page.locator('.framed').all()) {
      await chart.locator('.chart').press('End')
      expect(await chart.locator('.tip').textContent()).toBe(
        await chart.locator('.stop > *').last().getAttribute('aria-label'),
      )
    }
    for (const key of ['Home', 'ArrowRight', 'Shift+ArrowRight']) await page.locator('.plot').press(key)
    expect(await page.locator('.plot .tip').textContent()).toContain('2026-11-21: $')
    await page.keyboard.press('Enter')
    expect(page.url()).toContain('#since=2026-11-20&until=2026-11-21')

    await page.getByRole('button', { name: 'Dark theme' }).press('Enter')
    await page.reload()
    await page.getByRole('button', { name: 'Light theme' }).waitFor()
  })

  test.for([
    ['light', 1280, ''],
    ['dark', 360, '#project=/demo/storefront'],
  ])('has no axe violation in %s at %i pixels', { timeout: 90_000 }, async ([colorScheme, width, hash]) => {
    const page = await open(createMachine(), '--demo', { colorScheme, viewport: { width, height: 800 } })
    await page.evaluate((next) => next && location.assign(next), hash)
    await page.evaluate(axe.source)
    const { violations } = await page.evaluate(() => window.axe.run())
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([])
    const percentiles = await page.getByRole('columnheader', { name: 'p95' }).boundingBox()
    expect(percentiles.x + percentiles.width).toBeLessThanOrEqual(width)
  })

  test('never shows a metric that has regressed as green', async () => {
    const machine = createMachine()
    const values = Array.from({ length: 510 }, (_, index) => `${at(index)},${index < 500 ? 1 : 0}`)
    writeTree(machine.root, {
      'm.yaml': 'metrics:\n  - { name: pass_rate, direction: higher, target: 0.5, unit: ratio }',
      'm.csv': ['at,value', ...values].join('\n'),
    })
    await machine.output('track define m.yaml')
    await machine.output('track import m.csv --metric pass_rate')
    const card = (await open(machine)).getByRole('region', { name: 'pass_rate' })
    expect(await card.locator('.badge.bad').textContent()).toContain('regressed since 2026-06-01')
    expect(await card.textContent()).toMatch(/0\.98 ratio.*regressing \(earlier 1, lately 0\)/)
  })

  test('draws subagents that ran at once above one another, each type named and in its own colour', async () => {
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
    const colours = await page
      .locator('#sessions .stop rect')
      .evaluateAll((bars) => bars.map((bar) => bar.getAttribute('fill')))
    expect(new Set(colours).size).toBe(31)
    expect(await page.locator('#sessions .chart text', { hasText: /^type-/ }).count()).toBe(30)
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

  test('with no transcripts, it says so', async () => {
    const text = await (await open(createMachine())).locator('main').textContent()
    expect(text).toContain('No transcripts were found')
    expect(text).not.toMatch(/NaN|undefined|null/)
  })

  test("draws a lone run, and gives a verdict's reasons to the keyboard", async () => {
    const machine = createMachine({
      '-p/s1.jsonl': jsonl(reply('a', { input: 9 })),
      '-p/s1/subagents/agent-x1.jsonl': jsonl(reply('b', { input: 320_000, isSidechain: true, agentId: 'x1' })),
    })
    const page = await open(machine)
    expect(await page.locator('#agents').innerHTML()).not.toContain('NaN')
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
      const { x, width } = await page.locator('#sessions .tip').boundingBox()
      expect([x >= 0, x + width <= 360]).toEqual([true, true])
    }
  })

  test("a subagent's label stops short of the next bar in its lane, on a phone", async () => {
    const agent = (agentId, second) => ({
      [`-p/s1/subagents/agent-${agentId}.meta.json`]: JSON.stringify({ description: 'e'.repeat(60) }),
      [`-p/s1/subagents/agent-${agentId}.jsonl`]: jsonl(
        ...[second, second + 5].map((one) =>
          reply(one, { input: 1000, agentId, isSidechain: true, timestamp: at(one) }),
        ),
      ),
    })
    const main = jsonl(...[0, 50, 100].map((second) => reply(second, { input: 1000, timestamp: at(second) })))
    const machine = createMachine({ '-p/s1.jsonl': main, ...agent('a1', 1), ...agent('a2', 60) })
    const page = await open(machine, '', { viewport: { width: 360, height: 700 } })
    const chart = page.locator('#sessions .chart').first()
    const label = await chart.getByText('eee').first().boundingBox()
    const next = await chart.locator('rect[aria-label*="eee"]').last().boundingBox()
    expect(label.x + label.width).toBeLessThan(next.x)
  })

  test.skipIf(lacksPublicFixtures())('draws real transcripts at phone width', async () => {
    const machine = createMachine(readTree(PUBLIC_FIXTURES))
    const page = await open(machine, '', { viewport: { width: 360, height: 700 } })
    const { totals } = await machine.json('usage')
    expect(await page.locator('.figure .value').first().textContent()).toContain(dollars(totals.costUsd))
    for (const { key } of (await machine.json('usage --by session')).rows.slice(0, 12)) {
      await page.evaluate((hash) => location.assign(hash), `#session=${key}`)
      await page.getByRole('heading', { name: `Session ${key.slice(0, 8)}` }).waitFor()
      expect(await page.locator('main').innerHTML()).not.toMatch(/NaN|undefined/)
      expect(await overflow(page)).toBe(0)
    }
  })
})
