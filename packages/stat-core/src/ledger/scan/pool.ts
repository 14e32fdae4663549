import { existsSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import { sumOf } from '../../support/collections.ts'
import { type ScanJob, unreadBytes } from './discover.ts'
import type { ScanResult } from './scanner.ts'

/** Small enough that a task's objects die young, which is the cheap way to be collected. */
const TASK_BYTES = 8 * 1024 * 1024
/** What opening a file costs, in bytes that could be read meanwhile. */
const FILE_OVERHEAD = 16 * 1024
/** Keeps a worker busy while the main thread commits. */
const TASKS_PER_WORKER = 24
/** Below this, starting workers takes longer than they save. */
const WORKERS_FROM_BYTES = 24 * 1024 * 1024
/** The main thread writes, and keeps up with no more than this. */
const MAX_WORKERS = 2
const YOUNG_GENERATION_MB = 24

/** Scans files, in workers if that pays. One file's results arrive in order. */
export async function scanAll(jobs: readonly ScanJob[], onResult: (result: ScanResult) => void): Promise<void> {
  const queue = jobs.toReversed()
  const paysOff = sumOf(jobs, unreadBytes) >= WORKERS_FROM_BYTES && availableParallelism() > 1
  const script = paysOff ? workerScript() : null
  await (script === null ? scanHere(queue, onResult) : scanInWorkers(queue, script, onResult))
}

/** A program that bundles the library may leave the worker's file behind, and as CommonJS it has no URL of its own. */
function workerScript(): URL | null {
  const script = URL.parse('./scan-worker.js', import.meta.url)
  return script !== null && existsSync(script) ? script : null
}

function takeTask(queue: ScanJob[]): ScanJob[] {
  const task: ScanJob[] = []
  for (let bytes = 0; bytes < TASK_BYTES; ) {
    const job = queue.pop()
    if (job === undefined) break
    task.push(job)
    bytes += unreadBytes(job) + FILE_OVERHEAD
  }
  return task
}

async function scanHere(queue: ScanJob[], onResult: (result: ScanResult) => void): Promise<void> {
  const { Scanner } = await import('./scanner.ts')
  const scanner = new Scanner()
  while (queue.length > 0) {
    const result = await scanner.scan(takeTask(queue), TASK_BYTES)
    queue.push(...result.unfinished.toReversed())
    onResult(result)
    await nextTurn()
  }
}

async function scanInWorkers(queue: ScanJob[], script: URL, onResult: (result: ScanResult) => void): Promise<void> {
  const lanes = Array.from({ length: Math.min(availableParallelism() - 1, MAX_WORKERS, queue.length) }, () => ({
    worker: new Worker(script, { execArgv: [], resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB } }),
    tasks: 0,
  }))

  function dispatch(): void {
    while (queue.length > 0) {
      const lane = lanes.reduce((a, b) => (b.tasks < a.tasks ? b : a))
      if (lane.tasks >= TASKS_PER_WORKER) return
      lane.tasks++
      lane.worker.postMessage({ jobs: takeTask(queue), budget: TASK_BYTES })
    }
  }

  try {
    await new Promise<void>((resolve, reject) => {
      for (const lane of lanes) {
        lane.worker.on('error', reject).on('message', (result: ScanResult) => {
          lane.tasks--
          queue.push(...result.unfinished.toReversed())
          dispatch()
          try {
            onResult(result)
            if (lanes.every(({ tasks }) => tasks === 0)) resolve()
          } catch (cause) {
            // Later results would move cursors past what was just lost.
            for (const { worker } of lanes) worker.removeAllListeners('message')
            reject(cause)
          }
        })
      }
      dispatch()
    })
  } finally {
    await Promise.all(lanes.map(({ worker }) => worker.terminate()))
  }
}
