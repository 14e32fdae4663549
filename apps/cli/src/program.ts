import { GROUPINGS } from '@interkit/stat-core'
import { Command, Option } from 'commander'
import { version } from '../package.json'
import { defineClaude } from './claude/define.ts'
import { defineDiag } from './diag/define.ts'
import { defineLegacy } from './legacy/define.ts'
import { withFeeFlags, withJson, withReportFlags } from './options.ts'
import { definePrices } from './prices/define.ts'
import { warn } from './print/terminal.ts'
import { defineSignal } from './signal/define.ts'
import { defineTrack } from './track/define.ts'

const SHORT_FORMS = { daily: 'day', weekly: 'week', monthly: 'month' } as const

/** Only names and flags live here. Each command's code loads when it runs. */
export function createProgram(): Command {
  const program = new Command('interkit')
    .description('What your coding agents cost, from the transcripts of Claude Code.')
    .version(version)
    .exitOverride()
    .configureOutput({
      outputError: (message) =>
        warn(
          ...message
            .trimEnd()
            .replace(/^error:/, 'interkit:')
            .split('\n'),
        ),
    })

  const command = (name: string, summary: string, example: string) =>
    program.command(name).description(summary).addHelpText('after', `\nExample:\n  interkit ${example}`)
  const withCsv = (usage: Command) =>
    withReportFlags(usage).addOption(new Option('--csv', 'print CSV').conflicts('json'))

  withFeeFlags(
    withReportFlags(command('report', 'the last 30 days on one screen (the default)', 'report --since 7d --plan max')),
  )
    .option('--all', 'cover all history')
    .addOption(new Option('--repo <dir>', 'add the cost per commit of a git repository').conflicts('db'))
    .action(async (flags) => (await import('./commands/report.ts')).report(flags))

  withCsv(command('usage', 'tokens and cost, grouped one way', 'usage --by project --since 2026-06-01'))
    .option('--by <grouping>', GROUPINGS.join(', '), (text) => text.toLowerCase(), 'day')
    .action(async (flags) => (await import('./commands/usage.ts')).usage(flags))

  for (const [name, by] of Object.entries(SHORT_FORMS)) {
    withCsv(command(name, `short for usage --by ${by}`, `${name} --model opus`)).action(async (flags) =>
      (await import('./commands/usage.ts')).usage({ ...flags, by }),
    )
  }

  const explain = () => import('./commands/explain.ts')
  withReportFlags(command('session', 'one session as a tree of its agents', 'session 8f3a'))
    .argument('[id]', 'a session id or its start; by default, the latest')
    .action(async (id, flags) => (await explain()).session(id, flags))

  withReportFlags(command('agents', 'what a run of each type of subagent costs', 'agents --by-model --since 30d'))
    .option('--by-model', 'split each type by model')
    .action(async (flags) => (await explain()).agents(flags))

  withReportFlags(command('fanout', 'whether delegating to subagents paid', 'fanout --project .')).action(
    async (flags) => (await explain()).fanout(flags),
  )

  withReportFlags(command('tools', 'how often tool calls fail, why, and at what cost', 'tools --calls --session 8f3a'))
    .option('--calls', 'list every call')
    .action(async (flags) => (await explain()).tools(flags))

  withReportFlags(command('waste', 'avoidable cost, with evidence and remedies', 'waste --since 7d')).action(
    async (flags) => (await explain()).waste(flags),
  )

  withFeeFlags(
    withReportFlags(command('dashboard', 'all the reports in one HTML file', 'dashboard --since 30d --open')),
  )
    .option('--out <file>', 'where to write it', 'interkit-dashboard.html')
    .option('--open', 'open it in your browser')
    .option('--anonymize', 'replace project, branch, bead and path names, and leave out descriptions')
    .action(async (flags) => (await import('./dashboard/command.ts')).dashboard(flags))

  withJson(command('budget', 'how far each budget is used up', 'budget --check'))
    .option('--check', 'exit with 1 if one is over its limit')
    .option('--session <id>', 'a session id or its start; by default, the running or latest one')
    .option('--bead <id>', "a work item; by default, that session's")
    .action(async (flags) => (await import('./commands/budget.ts')).budget(flags))

  const context = program.command('context').description("the bead and phase that a session's requests count towards")
  const contextCommand = (action: 'set' | 'show' | 'clear', summary: string) =>
    withJson(context.command(action).description(summary))
      .option('--session <id>', 'a session id or its start; by default, the running or last started one')
      .action(async (flags) => (await import('./commands/context.ts')).context(action, flags))
  contextCommand('set', 'set them from now on')
    .option('--bead <id>', 'a work item')
    .option('--phase <name>', 'such as plan or review')
  contextCommand('show', 'show them')
  contextCommand('clear', 'end them')

  withJson(command('sync', 'read new transcripts into the ledger', 'sync'))
    .option('--background', 'also push, if a team is configured, and put a failure in the log that `status` shows')
    .action(async (flags) => (await import('./commands/sync.ts')).sync(flags))

  withJson(
    command('push', "send what is new to a team's PostgreSQL database", 'push postgres://ada@db.example.com/work'),
  )
    .argument('[postgres-url]', "by default INTERKIT_TEAM_URL, else the config's")
    .option('--user <name>', "by default the last one used, else your account's")
    .option('--machine <name>', "by default the last one used, else the host's")
    .option('--details', 'also send descriptions, file paths, error text and observation context')
    .option('--dry-run', 'show what would be sent')
    .action(async (url, flags) => (await import('./team/push.ts')).push(url, flags))

  withJson(command('status', 'where it reads and writes, how fresh it is, what was skipped', 'status')).action(
    async (flags) => (await import('./commands/status.ts')).status(flags),
  )

  definePrices(program)
  defineSignal(program)
  defineTrack(program)
  defineDiag(program)
  defineClaude(program)
  defineLegacy(program)

  return program
}

/** Commander's own default command would swallow a mistyped one, and with it the suggestion. */
export function withDefaultCommand(args: string[]): string[] {
  const [first = '-'] = args
  return first.startsWith('-') && !['-h', '--help', '-V', '--version'].includes(first) ? ['report', ...args] : args
}
