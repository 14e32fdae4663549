import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder, writeTree } from '../../../../../testing/files.ts'
import { preparePlugin } from './plugin-files.ts'

const MANIFEST = '.claude-plugin/plugin.json'
const HOOKS = 'hooks/hooks.json'
const PLUGIN = {
  [MANIFEST]: '{"name":"interkit","version":"1.2.3"}',
  [HOOKS]: '{"description":"Ours","hooks":{"Stop":[{"hooks":[]}]}}',
  'dist/capture-tool.cjs': '',
}

test('keeps the keys that it does not change', () => {
  const { version, files } = preparePlugin(writeTree(tempFolder(), PLUGIN), { captureTools: true })
  expect(version).toMatch(/^1\.2\.3-sha[\da-f]{12}$/)
  expect(JSON.parse(String(files.get(MANIFEST)))).toEqual({ name: 'interkit', version })
  expect(JSON.parse(String(files.get(HOOKS)))).toMatchObject(JSON.parse(PLUGIN[HOOKS]))
})

test.each([
  [MANIFEST, ''],
  [MANIFEST, 'null'],
  [MANIFEST, '{"name":"interkit"}'],
  [HOOKS, '{"hooks":'],
  [HOOKS, '{}'],
  [HOOKS, '{"hooks":{"PostToolUse":1}}'],
])('refuses a %s of "%s"', (path, text) => {
  const folder = writeTree(tempFolder(), { ...PLUGIN, [path]: text })
  for (const captureTools of [false, true]) {
    expect(() => preparePlugin(folder, { captureTools })).toThrow(
      `The plugin in ${folder} has a damaged ${path}. Reinstall or rebuild interkit.`,
    )
  }
})

test('refuses a plugin with a file that cannot be read', () => {
  const folder = writeTree(tempFolder(), PLUGIN)
  symlinkSync('gone', join(folder, 'link'))
  expect(() => preparePlugin(folder, { captureTools: false })).toThrow('cannot be read (ENOENT). Reinstall')
})
