import type { Command } from 'commander'
import { addCommand, withJson } from '../command/define.ts'

export function defineLive(program: Command): void {
  withJson(addCommand(program, 'live', 'follow running sessions, the burn rate, budgets and limits', 'live'))
    .option('--source <agent>', 'an agent, such as claude-code or codex, or several with commas')
    .option('-z, --timezone <zone>', 'where days begin, such as Europe/Berlin')
    .action(async (flags) => (await import('./command.ts')).live(flags))
}
