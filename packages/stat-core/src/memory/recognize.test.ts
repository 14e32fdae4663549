import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { FIXTURES, readTree } from '../../../../testing/files.ts'
import { jsonl, reply } from '../../../../testing/lines.js'
import { analyze, count } from '../../test/ledgers.ts'

const transcript = jsonl(reply('a', { input: 5 }))

test.each([
  ['another ending', 'upload.txt', transcript],
  ['no name', '', transcript],
  ['a byte order mark and Windows line ends', 'upload', `\ufeff${transcript.replaceAll('\n', '\r\n')}`],
  ['a JSON list', 'upload.json', JSON.stringify([reply('a', { input: 5 })], null, 2)],
])('a transcript is read under %s', (_, path, text) => {
  expect(count({ [path]: text })).toEqual(count({ 's1.jsonl': transcript }))
})

const samples = readdirSync(join(FIXTURES, 'agents'))
  .filter((agent) => !['opencode', 'README.md'].includes(agent))
  .flatMap((agent) =>
    Object.entries(readTree(join(FIXTURES, 'agents', agent))).map(([path, text]) => [`${agent}/${path}`, text]),
  )
  .filter(([path, text]) => count({ [path]: text }).totals.requests > 0)

test.each(samples)('%s is read under any name', (path, text) => {
  for (const name of ['upload.txt', 'upload.jsonl']) {
    expect(count({ [name]: text }).totals).toEqual(count({ [path]: text }).totals)
  }
})

test("the client's other files are named, and are no fault", () => {
  const others = {
    'app/s1/tool-results/toolu_1.txt': jsonl(reply('b', { input: 20, sessionId: 's2' })),
    'app/memory/MEMORY.md': '# Notes\n',
    'app/sessions-index.json': '{\n"entries": []\n}',
  }
  expect(count({ 'app/s1.jsonl': transcript, ...others })).toMatchObject({
    totals: { inputTokens: 5 },
    skipped: { broken: 0 },
    ignoredFiles: Object.keys(others),
  })
})

test('a text that is no transcript does not pass for one that cost nothing', async () => {
  const tree = { 'upload.txt': 'Dear reader,\n\nhello.\n' }
  expect(count(tree)).toMatchObject({ skipped: { broken: 2 }, ignoredFiles: ['upload.txt'] })
  expect((await analyze(tree).usage()).damagedLines).toBe(2)
})
