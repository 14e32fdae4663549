import { expect, test } from 'vitest'
import { jsonl, reply } from '../../../../testing/lines.js'
import { branches, HISTORY } from '../support/history.ts'
import { createMachine } from '../support/machine.ts'

const HEADER =
  'key,requests,inputTokens,outputTokens,cacheWrite5mTokens,cacheWrite1hTokens,cacheReadTokens,webSearches,costUsd,unpricedRequests,incompleteRequests'

test('has a header, plain numbers and no total', async () => {
  expect(await createMachine(HISTORY).output('monthly --csv', { COLUMNS: '20', FORCE_COLOR: '1' })).toBe(
    `${HEADER}\n2026-05,1,1000000,0,0,0,0,0,1,0,0\n2026-06,3,2100000,620000,400000,100000,3000000,0,11,0,0\n`,
  )
})

test('several groupings each have a column under their name', async () => {
  const output = await createMachine(branches(['cart', 'main'])).output(
    'usage --by Lane,branch --by agent --branch cart --agent main --csv',
  )
  expect(output).toBe(`${HEADER.replace('key', 'lane,branch,agent')}\nmain,cart,main,1,1000000,0,0,0,0,0,1,0,0\n`)
})

test('a label can neither run as a formula nor leave its cell', async () => {
  const cells = { '=1+1': "'=1+1", '@SUM(A1)': "'@SUM(A1)", 'a,"b"': '"a,""b"""', 'a;=1': '"a;=1"' }
  const output = await createMachine(branches(Object.keys(cells))).output('usage --by branch --csv')
  const rows = Object.values(cells).map((cell) => `${cell},1,1000000,0,0,0,0,0,1,0,0`)
  expect(output.trimEnd().split('\n').slice(1).sort()).toEqual(rows.sort())
})

test('what is left out goes to stderr', async () => {
  const machine = createMachine({ 'p/s1.jsonl': jsonl(reply('a', { model: 'mystery', input: 5 })) })
  const { stdout, stderr } = await machine.run('usage --by bead --csv')
  expect(stdout).toBe(`${HEADER}\n,1,5,0,0,0,0,0,0,1,0\n`)
  expect(stderr).toMatch(/^Left out: The cost of 1 request: no price for mystery\./)
})
