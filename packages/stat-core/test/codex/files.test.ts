import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, onTestFinished, test } from 'vitest'
import { lacksPublicFixtures, PUBLIC_FIXTURES, tempFolder, writeTree } from '../../../../testing/files.ts'
import { Codex } from '../../../../testing/rollouts.js'
import { lacksPostgres, usePostgres } from '../../../../testing/team.ts'
import { openLedger, transcriptFolders } from '../../src/ledger/index.ts'
import { FactSet } from '../../src/model/fact-set.ts'
import { readLine } from '../../src/model/source.ts'
import { RolloutShortcut } from '../../src/sources/codex/shortcut.ts'
import { codex as source } from '../../src/sources/codex/source.ts'
import { analyze, dump, ledgerOn, syncedLedger } from '../ledgers.ts'
import { asZstd } from './zstd.ts'

const REQUESTS = [
  [100, 200, 0, 25],
  [110, 300, 0, 41],
  [120, 400, 0, 42],
]

/** A thread that two clients worked in, with a failed command and a compaction that left no usage. */
function history(filler) {
  const codex = new Codex(filler)
  const thread = codex.start(130)
  codex.turn(thread, 130, 'gpt-5.5', REQUESTS)
  codex.compact(thread, 130)
  codex.turn(thread, 177, 'gpt-6.1-sol', REQUESTS)
  return { codex, thread, text: codex.textOf(thread) }
}

const line = (type, payload) => `${JSON.stringify({ timestamp: '2026-10-02T00:00:00.000Z', type, payload })}\n`

test.each([
  [{}, '.codex'],
  [{ CODEX_HOME: '' }, '.codex'],
  [{ CODEX_HOME: '~/other/' }, 'other'],
])('with %j, the folders are in %s', (env, name) => {
  const HOME = tempFolder()
  expect(transcriptFolders({ HOME, ...env })).toEqual(
    expect.arrayContaining([join(HOME, name, 'sessions'), join(HOME, name, 'archived_sessions')]),
  )
})

test('a sync after every line ends as one sync does', async () => {
  const { thread, text } = history()
  const ledger = await ledgerOn(tempFolder())
  for (const part of text.split(/(?<=\n)/)) {
    appendFileSync(join(ledger.folder, thread.name), part)
    expect((await ledger.sync()).bytesRead).toBe(part.length)
  }
  expect(dump(ledger)).toEqual(dump(await syncedLedger({ [thread.name]: text })))
})

test('a copy without the records gives way to them, even if it was stored first', async () => {
  const { codex, thread, text } = history()
  const fork = codex.fork(thread, 130)
  const ledger = await syncedLedger({ [fork.name]: codex.textOf(fork) })
  expect((await ledger.usage({ by: 'session' })).rows).toMatchObject([{ key: fork.id, requests: 6 }])
  writeTree(ledger.folder, { [thread.name]: text })
  await ledger.sync()
  expect(await ledger.usage({ by: 'session' })).toMatchObject({
    rows: [{ key: thread.id, requests: 7 }],
    unloggedRequests: 1,
  })
})

test('a fork by a client that drops the ids of turns adds only its own work', async () => {
  const { codex, thread } = history()
  const fork = codex.fork(thread, 98)
  codex.turn(fork, 98, 'gpt-5.5', [REQUESTS[0]])
  codex.turn(thread, 130, 'gpt-5.5', [REQUESTS[0]])
  const ledger = await syncedLedger({ [fork.name]: codex.textOf(fork), [thread.name]: codex.textOf(thread) })
  expect(await ledger.usage()).toMatchObject({ totals: { requests: codex.bill.length - 1 }, unloggedRequests: 1 })
  expect((await ledger.status()).stored.prompts).toBe(4)
})

test.each([
  ['gpt-5.5', 0, 6, 0.45],
  ['gpt-5.5', 0, 4, undefined],
  ['gpt-6.1-sol', 1, 31, 0.24],
  ['gpt-6.1-sol', 1, 29, undefined],
])(
  'a cache of %s (billed writes: %i) that is gone after %i minutes wasted $%s',
  async (model, billed, minutes, usd) => {
    const codex = new Codex()
    const thread = codex.start(177)
    codex.turn(thread, 177, model, [[1000 * (1 - billed), 99_000, 1000 * billed, 10]])
    codex.now += minutes * 60_000
    codex.turn(thread, 177, model, [[100_500 * (1 - billed), 0, 100_500 * billed, 10]])
    const { findings } = await analyze({ [thread.name]: codex.textOf(thread) }).waste()
    expect(findings.find(({ kind }) => kind === 'cache-expired')?.estimatedUsd).toBe(usd)
  },
)

test.each([1, 2])(
  "a fork's refused request is not counted when its parent of %i requests is missing or damaged",
  async (count) => {
    const codex = new Codex()
    const parent = codex.start(177)
    codex.turn(parent, 177, 'gpt-5.5', REQUESTS.slice(0, count))
    const fork = codex.fork(parent, 177)
    codex.turn(fork, 177, 'gpt-5.5', [])
    for (const others of [{}, { [`${parent.name}.zst`]: 'not compressed' }]) {
      const ledger = await syncedLedger({ [fork.name]: codex.textOf(fork), ...others })
      expect((await ledger.usage()).totals.requests).toBe(0)
    }
  },
)

test('turns that were rolled back and then migrated away are flagged, unless the ledger has them', async () => {
  const codex = new Codex()
  const thread = codex.start(130)
  const turn = (counts) => codex.turn(thread, 130, 'gpt-5.5', [counts])
  turn(REQUESTS[0])
  const kept = thread.lines.length
  turn(REQUESTS[1])
  const withdrawn = thread.lines.push(['event_msg', { type: 'thread_rolled_back' }, codex.now]) - kept
  thread.last = [0, 0, 0, 0]
  turn(REQUESTS[2])
  const ledger = await syncedLedger({ [thread.name]: codex.textOf(thread) })

  thread.lines.splice(kept, withdrawn)
  codex.migrate(thread)
  const migrated = { [thread.name]: codex.textOf(thread) }
  writeTree(ledger.folder, migrated)
  await ledger.sync()
  expect(await ledger.usage()).toMatchObject({ totals: { requests: 3 }, unloggedRequests: 0 })
  expect(await analyze(migrated).usage()).toMatchObject({ totals: { requests: 2 }, unloggedRequests: 1 })
})

test('a compressed file that is cut short or is none is reported, and read once it is whole', async () => {
  const { thread, text } = history(() => 'é'.repeat(333))
  const name = `${thread.name}.zst`
  const ledger = await ledgerOn(tempFolder())
  for (const bytes of [text, asZstd(text).subarray(0, 5000)]) {
    writeFileSync(join(ledger.folder, name), bytes)
    expect((await ledger.sync()).unreadable).toMatchObject([{ reason: 'not a whole zstd file' }])
  }
  writeFileSync(join(ledger.folder, name), asZstd(text))
  await ledger.sync()
  expect(dump(ledger)).toEqual(dump(await syncedLedger({ [thread.name]: text })))
})

test('counts that make no sense are reported, and a rollout without a model is counted as unknown', async () => {
  const record = (usage, response_id) => line('token_usage_record', { turn_id: 't', response_id, usage })
  const lines = [
    record({ input_tokens: 10, output_tokens: 1 }, 'a'),
    record({ input_tokens: 10, cached_input_tokens: 11 }, 'b'),
    record({ input_tokens: -1 }, 'c'),
    record('none', 'd'),
    line('novelty', {}),
  ]
  const ledger = await syncedLedger({ 'rollout-x.jsonl': lines.join('') })
  expect((await ledger.usage({ by: 'model' })).rows).toMatchObject([
    { key: 'unknown', requests: 1, unpricedRequests: 1 },
  ])
  expect((await ledger.status()).skipped).toMatchObject({ invalidUsage: 3, unknownTypes: { novelty: 1 } })
})

test('no text of a prompt, command or output is stored', async () => {
  const { thread, text } = history(() => 'echo zebra')
  const ledger = await syncedLedger({ [thread.name]: text })
  expect((await ledger.tools()).totals).toMatchObject({ calls: 4, faults: 2 })
  await ledger.close()
  expect(readFileSync(ledger.database, 'latin1')).not.toContain('zebra')
})

test("status has the latest limits, and a fork's copy does not make old ones new", async () => {
  const codex = new Codex()
  codex.now = Date.now()
  const resets_at = Math.floor(codex.now / 1000) + 3600
  const reading = (used_percent) => {
    const primary = { used_percent, window_minutes: 10_080, resets_at }
    const rate_limits = { primary, secondary: { ...primary, window_minutes: 300, resets_at: resets_at - 7200 } }
    return ['event_msg', { type: 'token_count', rate_limits }, codex.now++]
  }
  const thread = codex.start(130)
  thread.lines.push(reading(10))
  const later = reading(12.5)
  const fork = codex.fork(thread, 130)
  thread.lines.push(later)
  const ledger = await syncedLedger({ [thread.name]: codex.textOf(thread), [fork.name]: codex.textOf(fork) })
  expect((await ledger.status()).limits).toMatchObject([
    { source: 'codex', windowMinutes: 10_080, usedPercent: 12.5, resetsAt: new Date(resets_at * 1000).toISOString() },
  ])
})

describe('the shortcut', () => {
  const shortcut = new RolloutShortcut()

  function expectSameFacts(text) {
    const [parsed, skimmed] = [new FactSet(), new FactSet()].map((facts) => ({
      facts,
      reader: source.open('a', facts),
    }))
    for (const one of text.split('\n')) readLine(parsed.reader, one)
    shortcut.read(shortcut.input.write(`${text}\n`), skimmed.reader)
    expect([skimmed.facts.distinct(), skimmed.reader.state]).toEqual([parsed.facts.distinct(), parsed.reader.state])
  }

  test('finds what a parse finds, whatever is in a field', () => {
    const { text } = history(() => 'cat "é"\n')
    const values = [...text.matchAll(/(?<=":)(?:"(?:[^"\\]|\\.)*"|\d+|null)/g)]
    const others = [
      'null',
      '""',
      '"x"',
      '-1',
      '1.0',
      '1e3',
      '12345678901',
      'true',
      '[]',
      '{}',
      '["Script completed\\n"]',
      '',
    ]
    const change = (before, [index, other]) => {
      const { index: start, 0: value } = values[index]
      return before.slice(0, start) + other + before.slice(start + value.length)
    }
    const changes = fc.uniqueArray(fc.tuple(fc.nat(values.length - 1), fc.constantFrom(...others)), {
      selector: ([index]) => index,
      minLength: 20,
    })
    fc.assert(fc.property(changes, (list) => expectSameFacts(list.sort(([a], [b]) => b - a).reduce(change, text))))
  })

  test.skipIf(lacksPublicFixtures())('finds what a parse finds in real rollouts', () => {
    const folder = join(PUBLIC_FIXTURES, '../public-codex/irrlicht')
    const paths = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('.jsonl'))
    expect(paths).toHaveLength(52)
    for (const path of paths) expectSameFacts(readFileSync(join(folder, path), 'utf8'))
  })
})

describe.skipIf(lacksPostgres())('a team', () => {
  const server = usePostgres()

  test('gets the same figures and flags', async () => {
    const { thread, text } = history()
    const [ledger, url] = [await syncedLedger({ [thread.name]: text }), await server.createDatabase()]
    await ledger.push({ url, source: 'codex' })
    const team = await openLedger({ database: url, timezone: 'UTC' })
    onTestFinished(() => team.close())
    expect(await team.usage()).toMatchObject({ totals: (await ledger.usage()).totals, unloggedRequests: 1 })
  })
})
