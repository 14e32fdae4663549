import { expect, test } from 'vitest'
import { at, jsonl, reply, toolResult, toolUse } from '../../../../testing/lines.js'
import { createMachine, expectRefusal, INTERKIT } from '../support/machine.ts'

const SESSIONS = 120
const REQUESTS_A_SESSION = 1000

function session(number) {
  const common = (index) => ({ sessionId: `s${number}`, timestamp: at(number * 10_000 + index) })
  const lines = Array.from({ length: REQUESTS_A_SESSION }, (_, index) => {
    const id = `${number}-${index}`
    const content = [toolUse(id, 'Read', { file_path: `/code/app/src/file-${index}.ts` })]
    return [
      reply(id, { read: 10_000 + index * 50, output: 20, content, ...common(index) }),
      toolResult(id, 'text', common(index)),
    ]
  })
  return [`app/s${number}.jsonl`, jsonl(...lines.flat())]
}

test('a report that looks at each request runs in the heap that it asks for, and refuses a smaller one', async () => {
  const machine = createMachine(Object.fromEntries(Array.from({ length: SESSIONS }, (_, number) => session(number))))
  await machine.output('sync')
  // 120,000 requests at 1,500 bytes are 172 MiB, of which the young generation has 48.
  const withHeap = (megabytes, ...args) =>
    machine.start([INTERKIT[0], `--max-old-space-size=${megabytes}`, '--max-semi-space-size=16', INTERKIT[1], ...args])
      .done

  const fits = await withHeap(126, 'waste', '--json')
  expect(fits.code, fits.stderr).toBe(0)
  expectRefusal(await withHeap(120, 'waste'), /each of 120,000 requests.*Narrow it with --since/)
  expect((await withHeap(120, 'waste', '--since', '2026-06-10')).code).toBe(0)
})
