import { pathToFileURL } from 'node:url'
import { launch } from 'puppeteer-core'
import { expect, onTestFinished, test } from 'vitest'
import { FIREFOX } from '../../../../testing/browser.js'
import { lacks } from '../../../../testing/files.ts'
import { createMachine } from '../support/machine.ts'

/** Firefox calls home as it starts. This sends all that to a port on this machine that nobody has. */
const OFFLINE = { 'network.proxy.type': 1, 'network.proxy.socks': '127.0.0.1', 'network.proxy.socks_port': 1 }

test.skipIf(lacks('Firefox', FIREFOX))(
  'draws its charts and follows a choice in Firefox',
  async () => {
    const machine = createMachine()
    const { file } = await machine.json('dashboard --demo')
    const { totals } = await machine.json('usage --demo --project docs-site')
    const browser = await launch({ browser: 'firefox', executablePath: FIREFOX, extraPrefsFirefox: OFFLINE })
    onTestFinished(() => browser.close())
    const page = await browser.newPage()
    const errors = []
    page.on('pageerror', (error) => errors.push(error.message))
    await page.goto(pathToFileURL(file).href)
    await expect.poll(() => page.evaluate(() => document.querySelectorAll('.chart > svg').length)).toBeGreaterThan(5)
    await page.select('select', '/demo/docs-site')
    await expect
      .poll(() => page.evaluate(() => document.querySelector('.figure .value').textContent))
      .toBe(`$${totals.costUsd.toFixed(2)}`)
    expect(errors).toEqual([])
  },
  90_000,
)
