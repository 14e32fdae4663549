import type { Command } from 'commander'
import { withJson } from '../options.ts'
import { defineReviewerModel } from './reviewer-model.ts'

export function defineClaude(program: Command): void {
  const claude = program.command('claude').description('the Claude Code plugin and status line')
  const command = (name: string, summary: string, example: string) =>
    claude.command(name).description(summary).addHelpText('after', `\nExample:\n  interkit claude ${example}`)

  withJson(command('install', 'install or update the plugin', 'install --statusline'))
    .option('--statusline', 'set the status line, unless you have one')
    .option('--replace-statusline', 'set it in place of yours, which uninstall puts back')
    .option('--capture-tools', 'add a hook on every tool call, for runs that keep no transcript')
    .option('--dry-run', 'say what would be done, and change nothing')
    .action(async (flags) => (await import('./install.ts')).install(flags))

  withJson(command('uninstall', 'remove the plugin and its status line, and keep all data', 'uninstall')).action(
    async (flags) => (await import('./install.ts')).uninstall(flags),
  )

  // `main.ts` answers it before any of this loads. It is here for the help.
  command('statusline', 'print the status line for what Claude Code sends on stdin', 'statusline < request.json')

  defineReviewerModel(claude)
}
