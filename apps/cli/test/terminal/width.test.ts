import stringWidth from 'string-width'
import { expect, test } from 'vitest'
import { jsonl, reply } from '../../../../testing/lines.js'
import { HISTORY } from '../support/history.ts'
import { createMachine } from '../support/machine.ts'

const WIDE = `/code/${'日本語のプロジェクト🚀'.repeat(5)}-end`
const GATEWAY = 'arn:aws:bedrock:us-east-1:123456789012:application-inference-profile/abcdef123456'
const wide = { sessionId: 's3', cwd: WIDE, isSidechain: true, agentId: 'x3' }
const machine = createMachine({
  ...HISTORY,
  'p/s3/subagents/agent-x3.jsonl': jsonl(
    reply('e', { ...wide, input: 34_000_000 }),
    reply('f', { ...wide, input: 1, model: GATEWAY }),
  ),
  'p/s3/subagents/agent-x3.meta.json': JSON.stringify({ agentType: '調査❤️'.repeat(20) }),
})

const COMMANDS = { 'report --plan max': '$46.00+', 'usage --by project': '-end', prices: '1.00' }

test.concurrent.for([40, 60, 80].flatMap((columns) => Object.keys(COMMANDS).map((line) => [line, columns])))(
  '%s fits %i columns',
  async ([line, columns]) => {
    const output = await machine.output(line, { COLUMNS: String(columns) })
    expect(output).toContain(COMMANDS[line])
    // A model's name stays whole, to be copied into the config.
    const lines = output.split('\n').filter((text) => text !== `  ${GATEWAY}.`)
    expect(lines.filter((text) => stringWidth(text) > columns)).toEqual([])
  },
)

test('a pipe cuts nothing, and wide characters keep the columns in line', async () => {
  const [table] = (await machine.output('usage --by project')).split('\n\n')
  expect(table).toContain(`${WIDE}  `)
  expect(table).toContain('34,000,001')
  expect(new Set(table.split('\n').map((line) => stringWidth(line))).size).toBe(1)
})

test("a long name is cut before the report's shares are dropped", async () => {
  expect(await machine.output('report')).toMatch(/^日本語.*… +\$34\.00\+ +74% +s3 日本語.*… +\$34\.00\+ +74%$/m)
})
