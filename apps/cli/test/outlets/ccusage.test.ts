// `interkit ccusage` against the real binary, on data that ccusage counts rightly.

import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { describe, expect, test } from 'vitest'
import { lacks, lacksPublicFixtures, PUBLIC_FIXTURES } from '../../../../testing/files.ts'
import { at, jsonl, reply } from '../../../../testing/lines.js'
import { minutesAgo } from '../support/history.ts'
import { createMachine, expectRefusal } from '../support/machine.ts'

const CCUSAGE = fileURLToPath(
  new URL(
    `../../../../node_modules/.cache/ccusage/node_modules/@ccusage/ccusage-${process.platform}-${process.arch}/bin/ccusage`,
    import.meta.url,
  ),
)
const HOURS = 3600
const used = (id, rest) => reply(id, { input: 1000, output: 500, read: 10_000, write5m: 200, write1h: 100, ...rest })
const inBlog = { sessionId: 's2', cwd: '/code/my.blog', model: 'claude-opus-4-6' }
const HISTORY = {
  '-code-app/s1.jsonl': jsonl(
    ...[0, 5, 5.5, 13.9, 14.1, 24 * 6, 24 * 40].map((hours) => used(`a${hours}`, { timestamp: at(hours * HOURS) })),
    used('fast', { timestamp: at(HOURS), model: 'claude-opus-4-6', usage: { speed: 'fast' } }),
    used('yesterday', minutesAgo(24 * 60)),
    used('early', minutesAgo(50)),
  ),
  '-code-my-blog/s2.jsonl': jsonl(
    used('b1', { ...inBlog, input: 1001, timestamp: at(2 * HOURS) }),
    used('b2', { ...inBlog, ...minutesAgo(20) }),
    used('b3', { ...inBlog, ...minutesAgo(10), model: 'mystery-1' }),
  ),
}

/** Sums of fractions differ in their last digits, and a projection moves with the clock. */
function comparable(text) {
  return JSON.parse(text, (key, value) => {
    if (key === 'agents' && value[0]?.modelsUsed) for (const { modelsUsed } of value) modelsUsed.sort()
    if (key === 'projection') return value && Object.keys(value)
    if (key === 'projectedUsage' || key === 'percentUsed') return typeof value
    return typeof value === 'number' ? Number(value.toFixed(8)) + 0 : value
  })
}

async function expectSame(machine, line) {
  const theirs = await machine.start([CCUSAGE, ...line.split(' '), '-O', '-j']).done
  const ours = await machine.output(`ccusage ${line} -O -j`)
  expect(JSON.stringify(comparable(ours), null, 1)).toBe(JSON.stringify(comparable(theirs.stdout), null, 1))
}

describe.skipIf(lacks('ccusage', existsSync(CCUSAGE)))('prints what ccusage prints', () => {
  const machine = createMachine(HISTORY)

  test.for([
    ...['daily', 'weekly', 'monthly', 'session', 'blocks'].flatMap((report) => [report, `claude ${report}`]),
    'claude daily -s 20260602 -u 2026-06-07 -z Asia/Tokyo -o desc -b',
    'claude daily -i',
    'claude daily -p=-code-my-blog --no-cost',
    'claude daily -i -s 20990101',
    'claude daily --last 2',
    'claude weekly -w wednesday',
    'claude monthly --last 1',
    'claude session -s 20260602 -u 20260630',
    'claude session -i nobody',
    'session -u 20260630 -o asc',
    'daily --by-agent --sections daily,monthly',
    'claude blocks -a -t 50000',
    'claude blocks -r -t max -o desc',
    'blocks -n 2.5 -s 20260602 --no-cost',
  ])('%s', (line) => expectSame(machine, line))

  test('one session, but with the cost of each entry, which ccusage gives as 0', async () => {
    const ours = await machine.json('ccusage session -i s2')
    const theirs = await machine.start([CCUSAGE, 'session', '-i', 's2', '-O', '-j']).done
    expect(ours.entries.map(({ costUSD }) => costUSD)).toEqual([0.024755, 0.02475, 0])
    const entries = ours.entries.map((entry) => ({ ...entry, costUSD: 0 }))
    expect(comparable(JSON.stringify({ ...ours, entries }))).toEqual(comparable(theirs.stdout))
  })

  test('a projection is the same, to the minute', async () => {
    const theirs = JSON.parse((await machine.start([CCUSAGE, 'blocks', '-a', '-O', '-j']).done).stdout).blocks[0]
    const [ours] = (await machine.json('ccusage blocks -a')).blocks
    const minutes = theirs.projection.remainingMinutes - ours.projection.remainingMinutes
    expect([0, 1]).toContain(minutes)
    expect(ours.projection.totalTokens + minutes * ours.burnRate.tokensPerMinute).toBeCloseTo(
      theirs.projection.totalTokens,
      -1,
    )
  })

  test.skipIf(lacksPublicFixtures()).for(['claude daily -i', 'claude session', 'weekly', 'blocks'])(
    '%s, on published transcripts',
    (line) => expectSame(createMachine({}, { CLAUDE_CONFIG_DIR: join(PUBLIC_FIXTURES, 'irrlicht') }), line),
  )

  test('--jq filters the JSON', async () => {
    expect(await machine.output('ccusage claude monthly -u 20260630 --jq .monthly[].month')).toBe('"2026-06"\n')
  })
})

test('a flag that cannot be honoured says so', async () => {
  const { run } = createMachine(HISTORY)
  expectRefusal(await run('ccusage daily -m display'), /cannot be honoured/)
  expectRefusal(await run('ccusage daily --config x.json'), /cannot be honoured/)
  expectRefusal(await run('ccusage monthly -i'), /interkit ccusage claude daily --instances/)
  expectRefusal(await run('ccusage codex daily'), /interkit daily --source codex/)
  expectRefusal(await run('ccusage daily --last 2 -s 20260101'), /--last cannot go with/)
  expect(await run('ccusage --no-offline')).toMatchObject({ code: 0, stderr: expect.stringContaining('no effect') })
})

test('projects keep their names once the transcripts are gone', async () => {
  const machine = createMachine(HISTORY)
  const before = await machine.json('ccusage claude daily -i')
  machine.deleteTranscripts()
  expect(await machine.json('ccusage claude daily -i')).toEqual(before)
})

test("interkit's own commands take ccusage's short flags, and answer the rest with the equivalent", async () => {
  const { run, json, output } = createMachine(HISTORY)
  const short = JSON.parse(await output('daily -O -j -s 20260602 -u 20260607 -z Asia/Tokyo -p app'))
  expect(short).toEqual(await json('daily --since 20260602 --until 20260607 --timezone Asia/Tokyo --project app'))
  expectRefusal(await run('daily --breakdown'), /usage --by day,model/)
  expectRefusal(await run('monthly -i'), /usage --by day,project/)
  expectRefusal(await run('daily --sinse 7d'), /Did you mean --since/)

  const { rows, totals, openBlock } = await json('blocks --active')
  expect([rows.map(({ key }) => key), totals.requests]).toEqual([[openBlock.start], 2])
  expect(await createMachine().output('blocks -a')).toBe('No block is open.\n')
  expect((await json('blocks -a --model sonnet')).rows).toEqual([])
})
