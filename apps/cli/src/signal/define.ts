import { type Command, Option } from 'commander'
import { addCommand } from '../command/define.ts'
import { withReportFlags } from '../command/options.ts'

export function defineSignal(program: Command): void {
  // Made-up runs, or those that a filter picks out, would pass in interspect for the agent's own figures.
  const interspect = new Option('--interspect', "add this project's signal to its interspect evidence").conflicts([
    'demo',
    'db',
    'session',
    'bead',
    'model',
  ])
  withReportFlags(
    addCommand(program, 'signal', 'cost per agent and model, for a router to read', 'signal --since 30d --json'),
  )
    .addOption(interspect)
    .action(async (flags) => (await import('./command.ts')).signal(flags))
}
