import type { Command } from 'commander'
import { addCommand, withFeeFlags, withReportFlags } from '../command/define.ts'

export function defineDashboard(program: Command): void {
  withFeeFlags(
    withReportFlags(
      addCommand(program, 'dashboard', 'explore all of it in one offline HTML file', 'dashboard --since 30d --open'),
    ),
  )
    .option('--out <file>', 'where to write it', 'interkit-dashboard.html')
    .option('--open', 'open it in your browser')
    .option('--anonymize', 'replace every name that is not built in, and leave out descriptions')
    .option('--prompts', 'include the start of your dearest prompts, and session titles')
    .action(async (flags) => (await import('./command.ts')).dashboard(flags))
}
