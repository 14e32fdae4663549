import type { Command } from 'commander'
import { addCommand, withFeeFlags, withReportFlags } from '../command/define.ts'

export function defineDashboard(program: Command): void {
  withFeeFlags(
    withReportFlags(
      addCommand(program, 'dashboard', 'all the reports in one HTML file', 'dashboard --since 30d --open'),
    ),
  )
    .option('--out <file>', 'where to write it', 'interkit-dashboard.html')
    .option('--open', 'open it in your browser')
    .option('--anonymize', 'replace project, branch, bead and path names, and leave out descriptions')
    .action(async (flags) => (await import('./command.ts')).dashboard(flags))
}
