// Random histories of forks, subagents, compactions and clients of all ages, synced as they grow and are rewritten.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { tempFolder } from '../../../../testing/files.ts'
import { CLIENTS, Codex } from '../../../../testing/rollouts.js'
import { openLedger } from '../../src/ledger/index.ts'
import { analyze } from '../ledgers.ts'
import { asZstd } from './zstd.ts'

const MODELS = ['gpt-5.5', 'gpt-6.1-sol']
const DAY = 86_400_000

const steps = fc.array(
  fc.record({
    act: fc.constantFrom('start', 'turn', 'turn', 'fork', 'fork', 'spawn', 'compact', 'migrate', 'archive', 'compress'),
    thread: fc.nat(),
    client: fc.constantFrom(...CLIENTS),
    model: fc.constantFrom(...MODELS),
    requests: fc.nat(3),
    syncs: fc.boolean(),
  }),
  { minLength: 4, maxLength: 14, size: 'max' },
)

function play(codex, { act, thread: index, client: wanted, model, requests }) {
  const known = codex.threads[index % codex.threads.length]
  const isNew = known === undefined || act === 'start'
  // A client cannot work in a format that came after it.
  const oldest = isNew ? 0 : known.isPaginated ? 151 : act === 'spawn' ? 130 : 0
  const client = Math.max(wanted, oldest)
  // Equal counts wherever the rules can tell them apart.
  const mayBeTwin = (step) => client === 130 || client === 177 || (isNew && client === 98 && step === 0)
  const counts = (step) => [
    mayBeTwin(step) ? 100 : 1000 + codex.bill.length * 10 + step,
    200,
    client > 130 ? 30 : 0,
    40,
  ]
  const work = (thread) =>
    codex.turn(
      thread,
      client,
      model,
      Array.from({ length: requests }, (_, step) => counts(step)),
    )

  codex.now += DAY
  if (isNew) work(codex.start(client))
  else if (act === 'migrate') for (const thread of codex.threads) codex.migrate(thread)
  else if (act === 'archive') known.folder = 'archived_sessions'
  else if (act === 'compress') known.isCompressed = true
  else if (act === 'turn') work(known)
  else if (act === 'spawn') work(codex.spawn(known, client))
  else if (act === 'fork' && !known.depth) work(codex.fork(known, client))
  else if (act === 'compact' && client > 98) codex.compact(known, client, counts(0))
}

function filesOf(codex) {
  const pathOf = ({ folder, name, isCompressed }) => `${folder}/${name}${isCompressed ? '.zst' : ''}`
  return Object.fromEntries(codex.threads.map((thread) => [pathOf(thread), codex.textOf(thread)]))
}

function save(home, before, after) {
  for (const path of Object.keys(before)) if (!(path in after)) rmSync(join(home, path))
  for (const [path, text] of Object.entries(after)) {
    if (before[path] === text) continue
    mkdirSync(dirname(join(home, path)), { recursive: true })
    writeFileSync(join(home, path), path.endsWith('.zst') ? asZstd(text) : text)
  }
  return after
}

const KEYS = {
  session: ({ thread }) => thread.session,
  model: ({ model }) => model,
  day: ({ at }) => new Date(at).toISOString().slice(0, 10),
}

async function expectBill(reports, bill) {
  for (const [by, keyOf] of Object.entries(KEYS)) {
    const billed = {}
    for (const request of bill.filter(({ counts }) => counts !== null))
      billed[keyOf(request)] = [1, ...request.counts].map(
        (count, index) => count + (billed[keyOf(request)]?.[index] ?? 0),
      )
    const { rows, unloggedRequests } = await reports.usage({ by })
    const countsOf = (row) => [
      row.requests,
      row.inputTokens,
      row.cacheReadTokens,
      row.cacheWrite5mTokens,
      row.outputTokens,
    ]
    expect(Object.fromEntries(rows.map((row) => [row.key, countsOf(row)])), by).toEqual(billed)
    expect(unloggedRequests).toBe(bill.filter(({ counts }) => counts === null).length)
  }
}

test('each request counts once, for its own session, model and day', { timeout: 120_000 }, async () => {
  const property = fc.asyncProperty(steps, async (history) => {
    const [codex, home] = [new Codex(), tempFolder()]
    const ledger = await openLedger({ database: ':memory:', transcripts: [home], timezone: 'UTC' })
    let files = {}
    for (const [index, step] of history.entries()) {
      play(codex, step)
      if (!step.syncs && index < history.length - 1) continue
      files = save(home, files, filesOf(codex))
      expect((await ledger.sync()).unreadable).toEqual([])
    }
    await expectBill(ledger, codex.bill).finally(() => ledger.close())
    await expectBill(analyze(Object.fromEntries(Object.entries(files).reverse())), codex.bill)
  })
  await fc.assert(property, { numRuns: 40 })
})
