import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { tempFolder, writeTree } from '../../../../testing/files.ts'

export const MIB = 2 ** 20

const HEAP_MB = 256
const PEAK_MB = 640

const NOTE_PEAK = `process.on('exit', () =>
  require('node:fs').writeFileSync(__dirname + '/peak', String(process.resourceUsage().maxRSS)))`

/** Runs a Node program with a small heap, and checks its peak of memory. The test's own time-out caps the time. */
export async function runCapped(machine, [node, ...args], stdin = undefined) {
  const folder = writeTree(tempFolder(), { 'peak.cjs': NOTE_PEAK })
  const flags = [`--max-old-space-size=${HEAP_MB}`, '--require', join(folder, 'peak.cjs')]
  const { child, done } = machine.start([node, ...flags, ...args], {}, stdin)
  onTestFinished(() => void child.kill('SIGKILL'))
  const result = await done
  expect(result.signal, result.stderr).toBeNull()
  expect(Number(readFileSync(join(folder, 'peak'), 'utf8')) / 1024).toBeLessThan(PEAK_MB)
  return result
}

export function nested(levels) {
  return '['.repeat(levels) + ']'.repeat(levels)
}
