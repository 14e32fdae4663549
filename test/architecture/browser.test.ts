import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { analyzeTranscripts } from '@interkit/stat-core'
import { build } from 'tsup'
import { expect, onTestFinished, test } from 'vitest'
import { CHROMIUM, launchChromium } from '../../testing/browser.js'
import { FIXTURES, lacks, readTree, tempFolder } from '../../testing/files.ts'
import { ENTRY_POINTS } from '../api/entry-points.ts'

const REPORTS = ['usage', 'session', 'agents', 'fanout', 'tools', 'waste']

test.skipIf(lacks('Chromium', CHROMIUM))('analyzeTranscripts gives the same reports in a browser', async () => {
  const outDir = tempFolder()
  const entry = { bundle: ENTRY_POINTS.find(({ name }) => name === '@interkit/stat-core').code }
  const bundling = { format: 'iife', platform: 'browser', globalName: 'interkit', noExternal: [/./] }
  await build({ entry, outDir, ...bundling, config: false, silent: true })
  const browser = await launchChromium()
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  await page.addScriptTag({ content: readFileSync(join(outDir, 'bundle.global.js'), 'utf8') })

  const tree = readTree(join(FIXTURES, 'cases/nested-workflow-subagents/projects'))
  const files = Object.entries(tree).map(([path, text]) => ({ path, text }))
  const inBrowser = await page.evaluate(
    ([files, names]) => {
      const analysis = globalThis.interkit.analyzeTranscripts(files, { timezone: 'UTC' })
      return Promise.all(names.map((name) => analysis[name]()))
    },
    [files, REPORTS],
  )
  const analysis = analyzeTranscripts(files, { timezone: 'UTC' })
  expect(inBrowser).toEqual(await Promise.all(REPORTS.map((name) => analysis[name]())))
  expect(inBrowser[0].totals.costUsd).toBeGreaterThan(0)
})
