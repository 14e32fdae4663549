import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { openStore } from './store.ts'

const built = (path) => JSON.stringify(new URL(path, import.meta.url).href)
const WRITERS = 12
const KILLED = 4
const EACH = 600

// Value n is acknowledged by the nth byte of a file. Some lines are long, so that a kill can land inside one.
const WRITER = `
  import { openSync, writeSync } from 'node:fs'
  import { recordObservation } from ${built('../dist/index.js')}
  const [metric, count, acknowledged] = process.argv.slice(1)
  const file = openSync(acknowledged, 'a')
  for (let value = 0; value < Number(count); value++) {
    const result = recordObservation({ metric, value, context: { padding: 'x'.repeat(value % 50 === 0 ? 60_000 : 0) } })
    if (!result.ok) throw new Error(result.message)
    writeSync(file, '.')
    if (value % 5 === 0) await new Promise((resolve) => setTimeout(resolve, 20))
  }`

const READER = `
  import { openLedger } from ${built('../../stat-core/dist/ledger.js')}
  import { trackModule } from ${built('../dist/store.js')}
  const home = process.env.INTERKIT_HOME
  const ledger = await openLedger({ database: home + '/ledger.db', journal: home + '/journal', modules: [trackModule] })
  console.log('ready')
  for (;;) await ledger.sync()`

function start(source, ...args) {
  const child = spawn(process.execPath, ['--input-type=module', '-e', source, ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  onTestFinished(() => void child.kill('SIGKILL'))
  return { child, exit: once(child, 'exit').then(([code, signal]) => signal ?? code) }
}

test('twelve writers beside running readers, some of each killed: what was acknowledged is there once', async () => {
  const { home, journal, ledger, track } = await openStore()
  const readers = [start(READER), start(READER), start(READER)]
  await Promise.all(readers.map(({ child }) => once(child.stdout, 'data')))

  const acknowledged = (index) =>
    existsSync(join(home, `w${index}`)) ? readFileSync(join(home, `w${index}`)).length : 0
  const writers = Array.from({ length: WRITERS }, (_, index) =>
    start(WRITER, `w${index}`, index < KILLED ? 'Infinity' : String(EACH), join(home, `w${index}`)),
  )
  for (let index = 0; index < KILLED; index++) {
    while (acknowledged(index) < 100 * (index + 1)) await sleep(5)
    writers[index].child.kill('SIGKILL')
    if (index === 1) readers[0].child.kill('SIGKILL')
  }
  const exits = await Promise.all(writers.map(({ exit }) => exit))
  expect(exits).toEqual(exits.map((_, index) => (index < KILLED ? 'SIGKILL' : 0)))
  expect((await track.status()).metrics.length).toBeGreaterThan(0)
  for (const { child } of readers) child.kill('SIGKILL')
  expect(await Promise.all(readers.map(({ exit }) => exit))).toEqual(Array(3).fill('SIGKILL'))

  await ledger.sync()
  for (let index = 0; index < WRITERS; index++) {
    const { recent } = await track.metric(`w${index}`, { limit: 1e6 })
    const values = recent.map(({ value }) => value).sort((a, b) => a - b)
    expect(values).toEqual([...values.keys()])
    // One more is a line that was written just before the kill.
    expect(index < KILLED ? [0, 1] : [0]).toContain(values.length - acknowledged(index))
  }
  expect(readdirSync(journal)).toEqual([])
})
