import {
  appendFileSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { FIXTURES, readTree, tempFolder, writeTree } from '../../../../testing/files.ts'
import { at, echo, jsonl, reply, toolResult, toolUse } from '../../../../testing/lines.js'
import { respell, transcriptTree } from '../../test/arbitraries.ts'
import { count, dump, ledgerOn, select, syncedLedger } from '../../test/ledgers.ts'
import { createPriceBook } from '../pricing/price-book.ts'
import { MAX_LINE_BYTES } from './scan/line-window.ts'

const [a, b, c] = [reply('a', { output: 1 }), reply('b', { output: 2 }), reply('c', { output: 4 })].map((line) =>
  jsonl(line),
)

/** The sum tells which of a, b and c are counted. */
async function outputAfterSync(ledger) {
  await ledger.sync()
  return (await ledger.usage()).totals.outputTokens
}

describe('a file that', () => {
  async function started(text) {
    const ledger = await syncedLedger({ 's1.jsonl': text })
    return { ledger, path: join(ledger.folder, 's1.jsonl') }
  }

  test('is unchanged is not read, and one that grows is read from where it ended', async () => {
    const { ledger, path } = await started(a)
    expect(await ledger.sync()).toEqual({ filesFound: 1, filesRead: 0, bytesRead: 0, unreadable: [] })
    appendFileSync(path, b)
    expect(await ledger.sync()).toMatchObject({ filesRead: 1, bytesRead: b.length })
    expect(await outputAfterSync(ledger)).toBe(3)
  })

  test('ends mid-line loses nothing, and the line is not called broken', async () => {
    const { ledger, path } = await started(a + b.slice(0, 50))
    expect((await ledger.status()).skipped).toMatchObject({ broken: 0, unfinishedLines: 1 })
    appendFileSync(path, b.slice(50, -1))
    expect(await outputAfterSync(ledger)).toBe(3)
    appendFileSync(path, `\n${c}`)
    expect(await outputAfterSync(ledger)).toBe(7)
    expect((await ledger.status()).skipped).toMatchObject({ broken: 0, unfinishedLines: 0 })
  })

  test('is rewritten at the same size and date is read again', async () => {
    const { ledger, path } = await started(a)
    const { atime, mtime } = statSync(path)
    writeFileSync(path, b)
    utimesSync(path, atime, mtime)
    expect(await outputAfterSync(ledger)).toBe(3)
  })

  test('is rewritten longer is read from the top', async () => {
    const { ledger, path } = await started(a)
    writeFileSync(path, b + c)
    expect(await outputAfterSync(ledger)).toBe(7)
  })

  test('is truncated, moved or deleted keeps its history', async () => {
    const { ledger, path } = await started(a + b)
    writeFileSync(path, c)
    expect(await outputAfterSync(ledger)).toBe(7)
    renameSync(path, `${path}.moved.jsonl`)
    expect(await outputAfterSync(ledger)).toBe(7)
    rmSync(ledger.folder, { recursive: true })
    expect(await outputAfterSync(ledger)).toBe(7)
  })

  test('is saved with a BOM, CRLF, spaces and other key orders gives the same ledger', async () => {
    const tree = readTree(join(FIXTURES, 'client/fork/projects'))
    const resave = (line) => respell(JSON.parse(line), { spaces: true, reversed: true })
    const resaved = Object.entries(tree).map(([path, text]) => [
      path,
      `\ufeff${text.trim().split('\n').map(resave).join('\r\n')}\r\n`,
    ])
    expect(dump(await syncedLedger(Object.fromEntries(resaved)))).toEqual(dump(await syncedLedger(tree)))
  })

  test('has a line past the limit loses that line alone', async () => {
    const padded = (line, bytes) => `${line.trim().padEnd(bytes)}\n`
    const { ledger } = await started(padded(a, MAX_LINE_BYTES) + padded(b, MAX_LINE_BYTES + 1) + c)
    expect(await outputAfterSync(ledger)).toBe(5)
    expect((await ledger.status()).skipped.tooLong).toBe(1)
  })
})

test('many requests, some with an advisor and some seen again, end as when they arrive one by one', async () => {
  const usage = { iterations: [{ type: 'advisor_message', model: 'claude-opus-5', input_tokens: 9 }] }
  const lines = Array.from({ length: 70 }, (_, index) => {
    const id = index % 23 === 22 ? index - 10 : index
    const content = [toolUse(id, 'Read')]
    return jsonl(reply(id, { output: index + 1, content, timestamp: at(index), ...(id % 4 === 0 && { usage }) }))
  })
  const oneByOne = await syncedLedger({ 's1.jsonl': '' })
  for (const line of lines) {
    appendFileSync(join(oneByOne.folder, 's1.jsonl'), line)
    await oneByOne.sync()
  }
  const atOnce = await syncedLedger({ 's1.jsonl': lines.join('') })
  expect(dump(atOnce)).toEqual(dump(oneByOne))
  expect((await atOnce.usage()).totals).toMatchObject({ requests: 67, inputTokens: 17 * 9 })
})

test('links are followed once, and what cannot be read is reported without stopping the rest', async () => {
  const folder = writeTree(tempFolder(), { 's1.jsonl': a, 'wide.jsonl': Buffer.from(`\ufeff${c}`, 'utf16le') })
  symlinkSync(writeTree(tempFolder(), { 's2.jsonl': b }), join(folder, 'linked'))
  symlinkSync(folder, join(folder, 'circle'))
  symlinkSync(join(folder, 's1.jsonl'), join(folder, 'again.jsonl'))
  symlinkSync(join(folder, 'nothing'), join(folder, 'dangling.jsonl'))
  const ledger = await ledgerOn(folder)
  expect(await outputAfterSync(ledger)).toBe(3)
  expect((await ledger.status()).unreadable).toEqual([
    { path: join(folder, 'dangling.jsonl'), reason: 'a link to nothing' },
    { path: join(folder, 'wide.jsonl'), reason: 'saved as UTF-16; save it as UTF-8' },
  ])
})

test('a meta file that arrives late, and half written at first, names its agent', async () => {
  const ledger = await syncedLedger({ 's1/subagents/agent-a1.jsonl': a })
  const agentAfter = async (meta) => {
    writeTree(ledger.folder, { 's1/subagents/agent-a1.meta.json': meta })
    await ledger.sync()
    return (await ledger.usage({ by: 'agent' })).rows[0].key
  }
  expect([await agentAfter('{"agentT'), await agentAfter('{"agentType":"Plan"}')]).toEqual(['unknown', 'Plan'])
})

test('nested agents know their parents', async () => {
  const ledger = await syncedLedger(readTree(join(FIXTURES, 'client/subagent-nested/projects')))
  expect(select(ledger, 'select description, parent_agent_id as parent from agent_runs order by started_at')).toEqual([
    { description: null, parent: null },
    { description: 'Work on outer', parent: '' },
    { description: 'Work on inner', parent: 'a55b404836abc2005' },
  ])
})

test('tool calls are kept in order with their outcomes, echoed ones too, and no content is', async () => {
  const secret = `sk-${'z'.repeat(30)}`
  const ledger = await syncedLedger({
    's1.jsonl': jsonl(
      reply('a', {
        output: 1,
        content: [toolUse(2, 'Read', { file_path: '/a.ts' }), toolUse(1, 'Bash', { command: 'PRIVATE' })],
      }),
      toolResult(1, `<tool_use_error>Bad key ${secret}</tool_use_error>`, {
        isError: true,
        toolDenialKind: 'rule',
        timestamp: at(3),
      }),
      toolResult(2, 'PRIVATE é', { timestamp: at(4) }),
      echo(reply('b', { output: 1, content: [toolUse(3, 'Grep')], timestamp: at(5) }), 'a1', 'd'),
    ),
  })
  const sql =
    'select name, agent_id, file_path, is_error, result_bytes, tool_calls.ended_at - at as ms, error_text, error_code from tool_calls join runs on runs.id = run_id order by at, position'
  expect(select(ledger, sql).map(Object.values)).toEqual([
    ['Read', '', '/a.ts', 0, 10, 4000, null, null],
    ['Bash', '', null, 1, 74, 3000, expect.stringMatching(/^\W\d+$/), 'denied:rule'],
    ['Grep', 'a1', null, null, null, null, null, null],
  ])
  await ledger.close()
  expect(readFileSync(ledger.database, 'latin1')).not.toMatch(/PRIVATE|zzzz/)
})

test('other prices reprice history, and the old ones bring it back exactly', async () => {
  const tree = readTree(join(FIXTURES, 'client/pricing/projects'))
  const { database, folder, ...original } = await syncedLedger(tree)
  const before = dump({ database })
  rmSync(folder, { recursive: true })

  const prices = createPriceBook({
    prices: { 'claude-opus-5-6': { output: 1 } },
    modelAliases: { 'claude-unknown-9': 'claude-opus-5' },
  })
  const { totals } = await (await ledgerOn(folder, { database, prices })).usage()
  expect(totals).toEqual(count(tree, prices).totals)
  expect(totals.unpricedRequests).toBe(0)

  expect((await original.usage()).totals.costUsd).toBe(0.2196128)
  expect(dump({ database })).toEqual(before)
})

describe('files that arrive in any pieces and any order end in the same ledger as one clean sync', () => {
  const cuts = fc.array(fc.tuple(fc.nat(), fc.double({ min: 0, max: 1, noNaN: true })), { minLength: 3, maxLength: 8 })

  async function check(tree, steps) {
    const files = Object.entries(tree).map(([path, text]) => ({ path, bytes: Buffer.from(text), written: 0 }))
    const ledger = await ledgerOn(tempFolder())
    const grow = (file, share) => {
      file.written += Math.round((file.bytes.length - file.written) * share)
      writeTree(ledger.folder, { [file.path]: file.bytes.subarray(0, file.written) })
    }
    for (const [choice, share] of steps) {
      grow(files[choice % files.length], share)
      await ledger.sync()
    }
    for (const file of files) if (file.written < file.bytes.length || file.written === 0) grow(file, 1)
    await ledger.sync()

    const clean = await syncedLedger(tree)
    const { totals, unattributedUsd } = count(tree)
    expect(dump(ledger)).toEqual(dump(clean))
    expect(await ledger.usage()).toMatchObject({ totals, unattributedUsd })
    await Promise.all([ledger.close(), clean.close()])
  }

  test('random transcripts', () => fc.assert(fc.asyncProperty(transcriptTree, cuts, check), { numRuns: 60 }))

  test("the client's own", () => {
    const names = fc.constantFrom(
      'fork',
      'legacy-fork',
      'compact-fork',
      'subagent-fork',
      'subagent-nested',
      'terminal',
      'workflow',
    )
    const trees = names.map((name) => readTree(join(FIXTURES, 'client', name, 'projects')))
    return fc.assert(fc.asyncProperty(trees, cuts, check), { numRuns: 40 })
  })
})
