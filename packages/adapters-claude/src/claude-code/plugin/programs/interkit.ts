// How skills and the old plugins' scripts reach the CLI, which need not be on the PATH.

import { spawn } from 'node:child_process'
import { constants } from 'node:os'
import { type CliCommand, findCli, HOW_TO_GET_THE_CLI } from '../../../host/cli-command.ts'
import { locate } from '../../../host/locations.ts'

const COULD_NOT_RUN = 2
const SIGNALLED = 128

const cli = findCli(locate(process.env), process.env)
if (cli === null) giveUp('The CLI was not found.')
else launch(cli)

function launch([program, ...args]: CliCommand): void {
  const child = spawn(program, [...args, ...process.argv.slice(2)], { stdio: 'inherit' })
  // Else `diag watch` would outlive a launcher that is stopped.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => child.kill(signal))
  child.on('error', ({ message }) => giveUp(`The CLI did not start (${message}).`))
  child.on('exit', (code, signal) => {
    process.exitCode = signal === null ? (code ?? COULD_NOT_RUN) : SIGNALLED + constants.signals[signal]
  })
}

function giveUp(problem: string): void {
  process.stderr.write(`interkit: ${problem} ${HOW_TO_GET_THE_CLI}\n`)
  process.exitCode = COULD_NOT_RUN
}
