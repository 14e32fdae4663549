import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { tempFolder, writeTree } from '../../../../testing/files.ts'
import { jsonl, reply } from '../../../../testing/lines.js'
import { openInterkit } from '../index.ts'

const dollar = (id) => reply(id, { input: 1_000_000 })

async function open(options) {
  const interkit = await openInterkit(options)
  onTestFinished(() => interkit.close())
  await interkit.ledger.sync()
  return interkit
}

test('reads both default folders, and counts a request in both once', async () => {
  const HOME = writeTree(tempFolder(), {
    '.claude/projects/p/s1.jsonl': jsonl(dollar('a')),
    '.config/claude/projects/p/s1.jsonl': jsonl(dollar('a'), dollar('b')),
  })
  const { ledger } = await open({ env: { HOME } })
  expect((await ledger.usage()).totals).toMatchObject({ requests: 2, costUsd: 2 })
  expect(existsSync(join(HOME, '.interkit/ledger.db'))).toBe(true)
})

test("uses the process's variables, and the config's prices and zone", async () => {
  const config = { timezone: 'Pacific/Kiritimati', prices: { 'claude-haiku-4-5': { input: 3 } } }
  writeTree(process.env.CLAUDE_CONFIG_DIR, { 'projects/p/s1.jsonl': jsonl(dollar('a')) })
  writeTree(process.env.INTERKIT_HOME, { 'config.json': JSON.stringify(config) })
  const { ledger } = await open()
  expect((await ledger.usage({ by: 'day' })).rows).toMatchObject([{ key: '2026-06-02', costUsd: 3 }])
})

test('the demo writes nothing', async () => {
  const HOME = tempFolder()
  const { ledger } = await open({ env: { HOME }, demo: true })
  expect((await ledger.status()).stored.requests).toBeGreaterThan(100)
  expect(readdirSync(HOME)).toEqual([])
})

test('a bad config stops it before the ledger is touched', async () => {
  const HOME = writeTree(tempFolder(), { '.interkit/config.json': '{' })
  await expect(openInterkit({ env: { HOME } })).rejects.toMatchObject({ code: 'INVALID_CONFIG' })
  expect(readdirSync(join(HOME, '.interkit'))).toEqual(['config.json'])
})
