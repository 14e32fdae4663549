import type { Command } from 'commander'
import { addCommand, withJson } from '../command/define.ts'

export function defineLegacy(program: Command): void {
  // These two read their own arguments, as the scripts that they replace did.
  const oldCommand = (name: string, summary: string) =>
    program.command(name).description(summary).argument('[mode...]').allowUnknownOption().helpOption(false)

  oldCommand('cost-query', "interstat's cost queries, with its keys and exit codes").action(async (args) =>
    (await import('./queries.ts')).costQuery(args),
  )
  oldCommand('failure-query', "interstat's queries on failed tool calls").action(async (args) =>
    (await import('./queries.ts')).failureQuery(args),
  )

  const legacy = addCommand(program, 'legacy', 'take over from interstat and intertrack', 'legacy import --dry-run')
  const command = (name: string, summary: string, example: string) =>
    addCommand(legacy, name, summary, `legacy ${example}`)

  withJson(command('import', "take in the old plugins' history; safe to repeat", 'import --dry-run'))
    .option('--interstat <db>', "interstat's metrics.db; with neither flag, both are looked for in ~/.claude")
    .option('--intertrack <db>', "intertrack's metrics.db")
    .option('--dry-run', 'say what it would take')
    .action(async (flags) => (await import('./import.ts')).importHistory(flags))

  const callers = () => import('./callers.ts')

  withJson(command('install', "keep interstat's scripts and database working for other tools", 'install --dry-run'))
    .option('--dry-run', 'say what would be done, and change nothing')
    .action(async (flags) => (await callers()).install(flags))

  withJson(command('uninstall', 'undo install, and keep what other tools have stored since', 'uninstall')).action(
    async (flags) => (await callers()).uninstall(flags),
  )

  command('set-bead-context', 'what set-bead-context.sh runs', 'set-bead-context "$SESSION" shop-12 planned')
    .argument('<session>', 'a whole session id')
    .argument('<bead>', 'a work item')
    .argument('[phase]', "by default, that of the bead's run in Intercore")
    .action(async (session, bead, phase) => (await callers()).setContext(session, bead, phase))
}
