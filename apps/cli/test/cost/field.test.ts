// Situations that users have reported, each a home folder with the right answer.

import { cpSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { FIXTURES, readJson } from '../../../../testing/files.ts'
import { jsonl, reply } from '../../../../testing/lines.js'
import { createMachine } from '../support/machine.ts'

const FIELD = join(FIXTURES, 'field')

test.each(readdirSync(FIELD))('%s', async (name) => {
  const { args, env = {}, expect: checks } = readJson(FIELD, name, 'expected.json')
  const { root, json } = createMachine({}, { CLAUDE_CONFIG_DIR: undefined })
  cpSync(join(FIELD, name, 'home'), root, { recursive: true })
  const variables = Object.entries(env).map(([key, value]) => [key, value.replaceAll('$HOME', root)])
  const report = await json(args.join(' '), Object.fromEntries(variables))
  for (const { path, equals, near } of checks) {
    const found = path.split('.').reduce((value, key) => value?.[key], report)
    if (near === undefined) expect(found, path).toEqual(equals)
    else expect(found, path).toBeCloseTo(near, 9)
  }
})

test('a time zone without a name is called by its offset', async () => {
  const late = reply('a', { input: 1, timestamp: '2026-06-01T20:00:00.000Z' })
  const { json, output } = createMachine({ 'app/s1.jsonl': jsonl(late) }, { TZ: 'JST-9' })
  expect(await json('usage --by day')).toMatchObject({ timezone: 'UTC+09:00', rows: [{ key: '2026-06-02' }] })
  expect(await output('session s1')).toContain('started 2026-06-02 05:00')
})
