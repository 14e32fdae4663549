import type { Command } from 'commander'
import { addCommand, withJson } from '../command/define.ts'

export function defineContext(program: Command): void {
  const summary = "the bead and phase that a session's requests count towards"
  const context = addCommand(program, 'context', summary, 'context set --bead shop-12').addHelpText(
    'before',
    'For the size of a context window, see `interkit live`. `interkit session` says what filled it.\n',
  )
  const command = (action: 'set' | 'show' | 'clear', purpose: string, example: string) =>
    withJson(addCommand(context, action, purpose, example))
      .option('--session <id>', 'a session id or its start; by default, the running or last started one')
      .action(async (flags) => (await import('./command.ts')).context(action, flags))

  command('set', 'set them from now on', 'context set --bead shop-12 --phase review')
    .option('--bead <id>', 'a work item')
    .option('--phase <name>', 'such as plan or review')
  command('show', 'show them', 'context show')
  command('clear', 'end them', 'context clear')
}
