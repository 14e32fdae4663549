import type { Command } from 'commander'
import { addCommand, withJson } from '../command/define.ts'

export function defineBudget(program: Command): void {
  withJson(addCommand(program, 'budget', 'how far each budget is used up', 'budget --check'))
    .option('--check', 'exit with 1 if one is over its limit, and with 2 if spend cannot be known')
    .option('--session <id>', 'a session id or its start; by default, the running or latest one')
    .option('--bead <id>', "a work item; by default, that session's")
    .action(async (flags) => (await import('./command.ts')).budget(flags))
}
