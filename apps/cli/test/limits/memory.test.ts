import { beforeAll, expect, test } from 'vitest'
import { at, jsonl, reply, toolResult, toolUse } from '../../../../testing/lines.js'
import { createMachine, expectRefusal, INTERKIT } from '../support/machine.ts'

/** Each request reads a file. */
function thread(name, requests, start, rest) {
  const lines = Array.from({ length: requests }, (_, index) => {
    const [id, common] = [`${name}-${index}`, { ...rest, timestamp: at(start + index) }]
    const content = [toolUse(id, 'Read', { file_path: `/code/app/src/file-${index}.ts` })]
    return [reply(id, { read: 10_000 + index * 50, output: 20, content, ...common }), toolResult(id, 'text', common)]
  })
  return jsonl(...lines.flat())
}

/** The young generation adds 3 MiB to each. */
function withHeap(machine, megabytes, line) {
  const flags = [`--max-old-space-size=${megabytes}`, '--max-semi-space-size=1']
  return machine.start([INTERKIT[0], ...flags, INTERKIT[1], ...line.split(' ')]).done
}

async function expectToFit(machine, megabytes, line) {
  const { code, stderr } = await withHeap(machine, megabytes, line)
  expect(code, stderr).toBe(0)
}

const longSessions = createMachine(
  Object.fromEntries(
    Array.from({ length: 120 }, (_, number) => [
      `app/s${number}.jsonl`,
      thread(number, 1000, number * 10_000, { sessionId: `s${number}` }),
    ]),
  ),
)

beforeAll(() => longSessions.output('sync'), 120_000)

test('a listing of calls runs in the heap that it asks for, and refuses a smaller one', async () => {
  // 120,000 requests at 1,500 bytes are 172 MiB.
  await expectToFit(longSessions, 170, 'tools --calls --json')
  expectRefusal(await withHeap(longSessions, 165, 'tools --calls'), /each of 120,000 requests.*Narrow it with --since/)
  await expectToFit(longSessions, 165, 'tools --calls --since 2026-06-10')
})

test.each([
  ['waste', 32],
  ['tools', 32],
  ['report --all', 48],
])('`%s` holds a few sessions at a time', async (line, megabytes) => {
  await expectToFit(longSessions, megabytes, `${line} --json`)
})

test('many short runs fit in the heap that they ask for, and a smaller one is refused', async () => {
  const session = (number) => {
    const [sessionId, start] = [`s${number}`, number * 100]
    const inAgent = { sessionId, isSidechain: true, agentId: `a${number}` }
    return thread(number, 1, start, { sessionId }) + thread(`a${number}`, 2, start + 2, inAgent)
  }
  const machine = createMachine({ 'app/all.jsonl': Array.from({ length: 25_000 }, (_, id) => session(id)).join('') })
  await machine.output('sync')
  // 50,000 runs at 2,000 bytes and 75,000 requests at 80 are 101 MiB.
  for (const line of ['fanout', 'waste', 'tools', 'agents', 'signal']) {
    await expectToFit(machine, 100, `${line} --json`)
    expectRefusal(await withHeap(machine, 95, line), /each of 75,000 requests/)
  }
  // A replay takes 2,500 and 250, which are 137 MiB.
  await expectToFit(machine, 136, 'report --all --json')
  expectRefusal(await withHeap(machine, 130, 'report --all'), /each of 75,000 requests/)
}, 240_000)
