import { type Command, Option } from 'commander'
import { withReportFlags } from '../options.ts'

export function defineSignal(program: Command): void {
  // Made-up runs, or those that a filter picks out, would pass in interspect for the agent's own figures.
  const interspect = new Option('--interspect', "add this project's signal to its interspect evidence").conflicts([
    'demo',
    'session',
    'bead',
    'model',
  ])
  withReportFlags(program.command('signal').description('cost per agent and model, for a router to read'))
    .addOption(interspect)
    .addHelpText('after', '\nExample:\n  interkit signal --since 30d --json')
    .action(async (flags) => (await import('./command.ts')).signal(flags))
}
