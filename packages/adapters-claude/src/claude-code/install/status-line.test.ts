import { execSync } from 'node:child_process'
import { readdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'
import { readJson, tempFolder, writeTree } from '../../../../../testing/files.ts'
import { marketplaceIn } from './marketplace.ts'
import { planStatusLine, removeStatusLine, setStatusLine } from './status-line.ts'

const OWN = { type: 'command', command: 'my-line', padding: 2 }
const pluginIn = (home) => marketplaceIn(home).plugin
const settingsFile = (settings) =>
  join(writeTree(tempFolder(), { 'settings.json': JSON.stringify(settings) }), 'settings.json')

it.each([
  [undefined, undefined, 'untouched'],
  [undefined, 'if-unset', 'set'],
  [null, 'replace', 'set'],
  [OWN, undefined, 'untouched'],
  [OWN, 'if-unset', 'occupied'],
  [OWN, 'replace', 'replaced'],
])('plans for %j, asked for %s: %s', (statusLine, wish, change) => {
  expect(planStatusLine({ statusLine }, wish)).toBe(change)
})

it('sets a command that a shell runs, whatever the path, and knows it again', () => {
  const file = settingsFile({ model: 'opus' })
  const plugin = pluginIn(join(tempFolder(), 'it\'s "$HOME" `x` \\'))
  writeTree(plugin, { 'dist/statusline.cjs': 'console.log("shown")' })
  setStatusLine(file, plugin)
  expect(execSync(readJson(file).statusLine.command, { encoding: 'utf8' })).toBe('shown\n')
  expect(removeStatusLine(file)).toBe('removed')
  expect(readJson(file)).toEqual({ model: 'opus' })
})

it("puts back the user's own, after any number of installs from any home", () => {
  const file = settingsFile({ statusLine: OWN })
  setStatusLine(file, pluginIn('/one'))
  setStatusLine(file, pluginIn('/two'))
  expect(readJson(file).statusLine).toEqual({
    ...OWN,
    command: "node '/two/claude-marketplace/interkit/dist/statusline.cjs'",
  })
  expect(removeStatusLine(file)).toBe('restored')
  expect(readJson(file)).toEqual({ statusLine: OWN })
  expect(readdirSync(dirname(file))).toEqual(['settings.json'])
})

it('keeps one that the user made since, even around ours', () => {
  const file = settingsFile({ statusLine: OWN })
  setStatusLine(file, pluginIn('/one'))
  const statusLine = { type: 'command', command: `${readJson(file).statusLine.command} | cut -c-40` }
  writeFileSync(file, JSON.stringify({ statusLine }))
  expect(removeStatusLine(file)).toBe('untouched')
  expect(readJson(file)).toEqual({ statusLine })
})

it('does not bring back one from before the user went without', () => {
  const file = settingsFile({ statusLine: OWN })
  setStatusLine(file, pluginIn('/one'))
  writeFileSync(file, '{}')
  setStatusLine(file, pluginIn('/one'))
  expect(removeStatusLine(file)).toBe('removed')
})
