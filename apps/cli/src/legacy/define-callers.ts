import type { Command } from 'commander'
import { withJson } from '../options.ts'

export function defineCallers(legacy: Command): void {
  const command = (name: string, summary: string, example: string) =>
    legacy.command(name).description(summary).addHelpText('after', `\nExample:\n  interkit legacy ${example}`)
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
