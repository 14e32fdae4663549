import { on } from 'node:events'
import { parentPort } from 'node:worker_threads'
import { Scanner } from './scanner.ts'

const scanner = new Scanner()

// One task at a time, so that only one's facts are in memory.
if (parentPort !== null) {
  for await (const [{ jobs, budget }] of on(parentPort, 'message'))
    parentPort.postMessage(await scanner.scan(jobs, budget))
}
