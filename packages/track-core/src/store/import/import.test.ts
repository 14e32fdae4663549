import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder, writeTree } from '../../../../../testing/files.ts'
import { openStore, PASS_RATE } from '../../../test/store.ts'

const fileWith = (text) => join(writeTree(tempFolder(), { results: text }), 'results')

async function imported(text, options) {
  const { track } = await openStore()
  await track.import(fileWith(text), options)
  return (await track.metric('m')).recent
}

const CLEAN = 'date,metric,value,variant\n2026-06-01,m,1234.5,a\n2026-06-13,m,0.25,"b, c"\n'

test.each([
  [
    'semicolons and decimal commas',
    'Date;Metric;Value;Variant\r\n01.06.2026;m;1.234,5;a\r\n13.06.2026;m;0,25;b, c\r\n',
  ],
  [
    'a title, gaps and a total',
    'Runs\n\ndate\tmetric\tvalue\tvariant\n6/1/2026\tm\t$1,234.50\ta\n\n6/13/26\tm\t25%\tb, c\nTotal\t\t9\n',
  ],
  ['month names', 'variant|VALUE|metric|date\na|1 234.5|m|1 Jun 2026\r\nb, c|2.5e-1|m|June 13th, 2026'],
  [
    "a spreadsheet's day numbers, in UTF-16",
    Buffer.from('\ufeffdate,metric,value,variant\n46174,m,1234.5,a\n46186,m,.25,"b, c"', 'utf16le'),
  ],
  [
    'JSON lines',
    '{"metric":"m","value":1234.5,"at":1780272000,"variant":"a"}\n\n{"metric":"m","value":0.25,"observedAt":"2026-06-13T02:00+02:00","context":{"variant":"b, c"}}',
  ],
])('a file with %s gives what the clean one does, ids included', async (_, text) => {
  const clean = await imported(CLEAN)
  expect(clean).toMatchObject([
    { value: 1234.5, observedAt: '2026-06-01T00:00:00.000Z', context: { variant: 'a' } },
    {},
  ])
  expect(await imported(text)).toEqual(clean)
})

test('options settle what the file does not', async () => {
  const options = { metric: 'm', column: 'Took', dateOrder: 'dmy', decimal: 'comma', timezone: 'Europe/Berlin' }
  expect(await imported('date;time;took\n01/02/2026;1:30 PM;1.234', options)).toMatchObject([
    { value: 1234, observedAt: '2026-02-01T12:30:00.000Z', context: null },
  ])
  expect((await imported('m,time\npass,12\nFAIL,3\nn/a,0', { metric: 'm' })).map(({ value }) => value)).toEqual([1, 0])
})

test.each([
  ['metric,value,date\nm,1,01/02/2026', 'Line 2: "01/02/2026" could have the day or the month first'],
  ['metric,value\nm,"1,234"', 'Line 2: "1,234" could be 1234 or 1.234'],
  ['metric,value\nm,0,5', 'Line 2: It has more cells'],
  ['metric,value\nm,1\nm,12 ms', 'Line 3: "12 ms" is not a value'],
  ['metric,value,date\nm,1,2026-02-30', 'is not a time'],
  ['metric,value\nm,1\nPass_Rate,100', 'Line 3: 100 is above the max of 1'],
  ['metric,value,id\nm,1,a\nm,0,a', 'Line 2 has the id "a" too'],
  ['value\n1', 'It names no metric'],
  ['metric,took\nm,1', 'No column is called "value"'],
  ['{"metric":"m","value":1}\n{"metric"', 'Line 2: It is not JSON'],
])('%j is refused whole', async (text, message) => {
  const { track } = await openStore()
  await track.define([PASS_RATE])
  await expect(track.import(fileWith(text))).rejects.toThrow(message)
  expect((await track.overview()).observations).toBe(0)
})

test('a file adds only its new rows, and equal rows each count', async () => {
  const { track } = await openStore()
  const add = async (text, options) => (await track.import(fileWith(text), options)).added
  const twice = `${CLEAN}2026-06-01,m,1234.5,a\n`
  expect([await add(CLEAN, { dryRun: true }), await add(CLEAN), await add(CLEAN), await add(twice)]).toEqual([
    2, 2, 0, 1,
  ])
  const undated = ['value\n1\n1', 'value\n1\n1', 'value\n1\n0']
  for (const [index, text] of undated.entries()) expect(await add(text, { metric: 'm' })).toBe([2, 0, 2][index])
  await add('metric,value,id\nm,1,7')
  await expect(add('metric,value,id\nm,0,7')).rejects.toThrow('has the id "7" already')
})

test.for([
  ['tasks that have the name of a summary', 'sort,1\nsum,0\naverage,0\nsort,1\nsum,0\naverage,0', []],
  ['such a task, run twice at the end', 'sort,1\nsum,0\nsum,0', []],
  ['such a task in the middle', 'sort,1\nsum,0\nparse,1', []],
  ['a footer', 'sort,1\nparse,0\nMean,0.5\nMedian:,0.5\nTotal,1\n', [4, 5, 6]],
  ['rounded means of each block', 'a,1\nb,0\nc,0\nMean,0.33\n\nd,1\ne,0\nMean,0.5\n\nAverage,0.4', [5, 9, 11]],
  ['a longer footer', 'a,10\nb,20\nc,30\nAverage,20\nStdev,10\nMinimum,10\nMaximum,30', [5, 6, 7, 8]],
  ['a mean rounded to a whole number', 'a,3\nb,4\nc,3\nAverage,3', [5]],
  ["a spreadsheet's subtotals", 'a,10\na,20\na Total,30\nb c,30\nb c Average,30\nGrand Average,20', [4, 6, 7]],
  ['a task whose name ends like a subtotal', 'a,10\nword count,20', []],
  ['totals in any place', 'Total,3\na,1\nTotal,1\nb,2\nTotal,2\nGrand total,3', [2, 4, 6, 7]],
  ['statistics above a note', 'a,1\nSum,1\nCount,1\nExported today,', [3, 4]],
  ['a total under each block', 'sort,1\nTotal,1\n\nparse,0\nSubtotal,0\nlint,0\nTotal,0', [3, 6, 8]],
])('of %s, only summaries are left out, and named', async ([, rows, summaryLines]) => {
  const { track } = await openStore()
  const added = rows.match(/,[\d.]+$/gm).length - summaryLines.length
  expect(await track.import(fileWith(`task,result\n${rows}`), { metric: 'm' })).toMatchObject({ added, summaryLines })
})

test('a footer is known where the values come before the names', async () => {
  const rows = await imported('score,task\n1,sort\n0,parse\n0.5,Average\n1,Total', { metric: 'm' })
  expect(rows.map(({ value }) => value)).toEqual([1, 0])
})

test.for([
  'sort,1\nreverse,1\nmin,0\nmax,0\ncount,0',
  'sort,1\nsum,0\nparse,\nreverse,1',
  'sort,pass\nreverse,pass\naverage,fail',
])('a last row that has the name of a statistic and not its value is asked about: %j', async (rows) => {
  const { track } = await openStore()
  await expect(track.import(fileWith(`task,result\n${rows}`), { metric: 'm' })).rejects.toThrow(
    /The row is called "\w+", but 0 is not the \w+ of the other rows/,
  )
})

test.for(['Average,20\nSpread,10', 'count,3\nmean,20\n25%,15\nmax,30', ',60', ',20'])(
  'a footer that only its values give away is asked about: %j',
  async (footer) => {
    const text = `task,result\na,10\nb,20\nc,30\n${footer}`
    await expect(imported(text, { metric: 'm' })).rejects.toThrow(/Line 5: \d+ is the \w+ of the rows above/)
  },
)

test.for([
  ['Total,2\nPass rate,0.67', /Line 6: .* below the last total, in line 5/],
  ['Total,\nPass rate,67%', /Line 6: .* below the last total/],
  ['c Total,0\nPass rate,0.67', /Line 6: .* below the last total/],
  ['Grand total,2\n\nPassed,2\nFailed,1', /Line 7: .* below the last total/],
  ['Total,2\na,1', /Line 6: .* below the last total/],
  ['Total,2\nShare,0.67\n\nd,1\nTotal,1\nShare,1', /Line 10: .* below the last total/],
  ['\nPassed,2\nFailed,1\nTotal,3', /Line 6: "passed" may sum up/],
  ['Pass rate,67%', /Line 5: "pass rate" may sum up/],
  ['Total score,2', /Line 5: 2 is the sum/],
  ['Mean score,0.67', /Line 5: 0.67 is the average/],
])('a row that may belong to the footer is asked about: %j', async ([footer, message]) => {
  await expect(imported(`task,result\na,1\nb,1\nc,0\n${footer}`, { metric: 'm' })).rejects.toThrow(message)
})

test.for([
  ['a total at the top', 'task,result\nTotal,1\na,1\nb,0', [1, 0]],
  ['a total that is named in a later column', 'metric,task,value\nm,a,10\nm,b,20\nm,Total,30', [10, 20]],
  ['a total with no value', 'task,result\na,pass\nb,fail\nTotal,', [1, 0]],
  ['a status in the first column', 'status,value\npassed,1\npassed,1\nfailed,0', [1, 1, 0]],
  ['a task that only sounds like a summary', 'task,result\na,10\nb,20\nrunning total,45', [10, 20, 45]],
])('a file with %s gives its results alone', async ([, text, values]) => {
  expect((await imported(text, { metric: 'm' })).map(({ value }) => value).sort()).toEqual(values.toSorted())
})

test('the order of rows is no regression, unless their times say so', async () => {
  const hasRegressed = async (timeOf) => {
    const { track } = await openStore()
    await track.define([PASS_RATE])
    const rows = Array.from({ length: 300 }, (_, index) => `${Number(index < 260)},${timeOf(index)}`)
    await track.import(fileWith(['value,at', ...rows].join('\n')), { metric: PASS_RATE.name })
    return (await track.metric(PASS_RATE.name)).regressed
  }
  const times = [() => '', () => '2026-06-01', (index) => 1780272000 + index]
  expect(await Promise.all(times.map(hasRegressed))).toEqual([false, false, true])
})

test('a label that is added to an old row is pointed out, and one of another value is not', async () => {
  const { track } = await openStore()
  const add = (label, rows) => track.import(fileWith(`metric,date,value,variant,${label}\n${rows}`))
  await add('note', 'm,2026-06-01,1,a,')
  expect(await add('note', 'm,2026-06-01,1,b,')).toMatchObject({ added: 1, relabelled: 0 })
  expect(await add('note', 'm,2026-06-01,1,a,slow')).toMatchObject({ added: 1, relabelled: 1 })
})

test('a label is found in any letter case, from CSV and JSON lines alike', async () => {
  const { track } = await openStore()
  await track.define([PASS_RATE])
  for (const text of ['Value,Variant\n1,a', '{"value":0,"Variant":"b"}'])
    await track.import(fileWith(text), { metric: PASS_RATE.name })
  for (const by of ['Variant', 'variant'])
    expect(await track.compare(PASS_RATE.name, { by })).toMatchObject({ leftOut: 0, changes: [{ difference: -1 }] })
})
