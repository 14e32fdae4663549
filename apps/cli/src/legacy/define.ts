import type { Command } from 'commander'
import { withJson } from '../options.ts'
import { defineCallers } from './define-callers.ts'

export function defineLegacy(program: Command): void {
  // These two read their own arguments, as the scripts that they replace did.
  const oldCommand = (name: string, summary: string) =>
    program.command(name).description(summary).argument('[mode...]').allowUnknownOption().helpOption(false)

  oldCommand('cost-query', "interstat's cost queries, with its keys and exit codes").action(async (args) =>
    (await import('./cost-query.ts')).costQuery(args),
  )
  oldCommand('failure-query', "interstat's queries on failed tool calls").action(async (args) =>
    (await import('./failure-query.ts')).failureQuery(args),
  )

  const legacy = program.command('legacy').description('take over from interstat and intertrack')

  withJson(legacy.command('import').description("take in the old plugins' history; safe to repeat"))
    .option('--interstat <db>', "interstat's metrics.db; with neither flag, both are looked for in ~/.claude")
    .option('--intertrack <db>', "intertrack's metrics.db")
    .option('--dry-run', 'say what it would take')
    .action(async (flags) => (await import('./import.ts')).importHistory(flags))

  defineCallers(legacy)
}
