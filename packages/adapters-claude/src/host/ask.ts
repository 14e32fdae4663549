import { execFile } from 'node:child_process'
import { findCommand } from './find-program.ts'
import type { Place } from './locations.ts'

/** Several programs may hang in turn, and callers wait for 10 s. */
const TIMEOUT_MS = 3000

/** What a program prints, trimmed, or `null` if it is missing, fails or takes too long. */
export function ask(name: string, args: string[], place: Place): Promise<string | null> {
  const [program, ...first] = findCommand(name, place.env) ?? []
  const options = { ...place, timeout: TIMEOUT_MS, killSignal: 'SIGKILL', maxBuffer: 1e8 } as const
  return new Promise((resolve) => {
    if (program === undefined) return resolve(null)
    execFile(program, [...first, ...args], options, (cause, stdout) =>
      resolve(cause === null ? stdout.trim() : null),
    ).stdin?.end()
  })
}
