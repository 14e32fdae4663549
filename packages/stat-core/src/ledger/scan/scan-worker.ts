import { parentPort } from 'node:worker_threads'
import type { ScanJob } from './discover.ts'
import { Scanner } from './scanner.ts'

const scanner = new Scanner()

parentPort?.on('message', ({ jobs, budget }: { jobs: ScanJob[]; budget: number }) => {
  parentPort?.postMessage(scanner.scan(jobs, budget))
})
