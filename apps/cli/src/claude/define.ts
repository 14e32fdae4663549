import { type Command, Option } from 'commander'
import { addCommand, withJson } from '../command/define.ts'

export function defineClaude(program: Command): void {
  const claude = addCommand(program, 'claude', 'the Claude Code plugin and status line', 'claude install --statusline')
  const command = (name: string, summary: string, example: string) =>
    addCommand(claude, name, summary, `claude ${example}`)

  withJson(command('install', 'install or update the plugin', 'install --statusline'))
    .option('--statusline', 'set the status line, unless you have one')
    .option('--replace-statusline', 'set it in place of yours, which uninstall puts back')
    .option('--capture-tools', 'add a hook on every tool call, for runs that keep no transcript')
    .option('--mcp', 'add the MCP server, so that Claude can ask about cost, verdicts and your app')
    .option('--dry-run', 'say what would be done, and change nothing')
    .action(async (flags) => (await import('./install.ts')).install(flags))

  withJson(command('uninstall', 'remove the plugin and its status line, and keep all data', 'uninstall')).action(
    async (flags) => (await import('./install.ts')).uninstall(flags),
  )

  // `main.ts` answers it before any of this loads. It is here for the help.
  command('statusline', 'print the status line for what Claude Code sends on stdin', 'statusline < request.json')

  withJson(
    command('reviewer-model', 'which model should review the present change, and why', 'reviewer-model --base main'),
  )
    .option('--base <ref>', 'the branch that the work started from; by default, only uncommitted work counts')
    .addOption(new Option('--prefer <setting>', "in place of the config's reviewer").choices(['economy', 'quality']))
    .action(async (flags) => (await import('./choose-reviewer.ts')).chooseReviewer(flags))
}
