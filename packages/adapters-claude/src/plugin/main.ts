import type { HookHandler } from '../hooks/hook.ts'
import { runHook } from '../hooks/run.ts'
import { readStdin, writeStdout } from '../hooks/stdio.ts'

/** Makes this process a hook, which exits with 0 whatever happens. */
export function beHook(handlers: readonly HookHandler[]): void {
  process.on('uncaughtException', () => process.exit(0))
  runHook(handlers, readStdin()).then(writeStdout, () => {})
}
