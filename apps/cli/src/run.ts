import type { InterkitError } from '@interkit/stat-core'
import { type Command, CommanderError } from 'commander'
import { inCcusageSpelling } from './ccusage/define.ts'
import { COULD_NOT_RUN } from './command/exit-codes.ts'
import { withFlagNames } from './command/flag-names.ts'
import { warn } from './print/terminal.ts'
import { createProgram, withDefaultCommand } from './program.ts'

// A reader that has had enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') warn(`interkit: Cannot write the output (${error.code}).`)
  process.exit(error.code === 'EPIPE' ? process.exitCode : COULD_NOT_RUN)
})
process.stderr.on('error', () => {})

// Under `ulimit -v`, Node's `fetch` cannot start its WebAssembly, and rejects when it is merely loaded, as by pg.
process.on('unhandledRejection', (reason) => {
  if (!(reason instanceof RangeError && reason.message.startsWith('WebAssembly.'))) throw reason
})

let running: Command | undefined

createProgram()
  .hook('preAction', (_, command) => {
    running = command
  })
  .parseAsync(withDefaultCommand(inCcusageSpelling(process.argv.slice(2))), { from: 'user' })
  .catch(async (error) => {
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : COULD_NOT_RUN
    if (!(error instanceof CommanderError)) warn(`interkit: ${await describe(error)}`)
  })

async function describe(error: unknown): Promise<string> {
  if (!(error instanceof Error)) return String(error)
  if (error.name !== 'InterkitError') return `Unexpected failure: ${error.message}. Please report it.`
  const { code, message } = error as InterkitError
  const { HOW_TO_LEAVE_SANDBOX, isSandboxed } = await import('@interkit/stat-core/internal')
  const isBlocked = isSandboxed(process.env) && /^(?:NOT_WRITABLE|APP_UNREACHABLE)$/.test(code)
  return (
    withFlagNames(message, running) + (isBlocked && !message.includes(' sandbox.') ? ` ${HOW_TO_LEAVE_SANDBOX}` : '')
  )
}
