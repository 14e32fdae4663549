import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { onTestFinished } from 'vitest'
import { writeTree } from '../../../../testing/files.ts'
import { createMachine, INTERKIT } from './machine.ts'

const EXAMPLE = fileURLToPath(new URL('../../../../packages/helm-kit/example/main.js', import.meta.url))

/** A machine in whose folder a CLAUDE.md announces `url`. `diag` runs a command there. */
export function announce(url, machine = createMachine()) {
  writeTree(machine.root, { '.git/HEAD': '', 'CLAUDE.md': `## Diagnostic Server\nURL: ${url}\nPatterns: health\n` })
  const diag = (...args) => machine.start([...INTERKIT, 'diag', ...args]).done
  async function diagJson(...args) {
    const { code, stdout } = await diag(...args, '--json')
    return { code, ...JSON.parse(stdout) }
  }
  return { ...machine, url, diag, diagJson }
}

/** helm-kit's example app, as a process of its own until the test ends. */
export async function openShop(...switches) {
  const machine = createMachine()
  const { child, done } = machine.start([process.execPath, EXAMPLE, '--port', '0', ...switches])
  async function close() {
    child.kill()
    await done
  }
  onTestFinished(close)
  const ended = done.then(({ stderr }) => [stderr])
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), ended])
  return { ...announce(JSON.parse(line).diagnostics, machine), close }
}
