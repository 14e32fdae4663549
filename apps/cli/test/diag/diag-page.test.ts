import { expect, onTestFinished, test, vi } from 'vitest'
import { startExample } from '../../../../packages/helm-kit/testing/vite.js'
import { CHROMIUM, launchChromium } from '../../../../testing/browser.js'
import { lacks } from '../../../../testing/files.ts'
import { createMachine } from '../support/machine.ts'

test.skipIf(lacks('chromium', CHROMIUM))(
  "finds the React example's bug, which its screen does not show",
  async () => {
    const { home, run, json } = createMachine()
    vi.stubEnv('INTERKIT_HOME', home)
    const [browser, { url, close }] = await Promise.all([launchChromium(), startExample()])
    onTestFinished(async () => void (await Promise.all([browser.close(), close()])))
    expect(await run(`diag --url ${url} state`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('No page is open'),
    })

    const page = await browser.newPage()
    await page.goto(url)
    await expect.poll(async () => (await json(`diag --url ${url} pages`)).pages).toHaveLength(1)
    const smoke = await run(`diag --url ${url} smoke`)
    expect([
      await page.getByRole('checkbox', { name: 'Buy milk' }).isChecked(),
      await page.getByRole('status').textContent(),
    ]).toEqual([true, '7 left'])
    expect(smoke).toMatchObject({ code: 1, stdout: expect.stringContaining('a tick is queued for the server') })
    expect((await run(`diag state --url ${url} --page 7`)).stderr).toContain('Choose one with --page: 1')
  },
  90_000,
)
