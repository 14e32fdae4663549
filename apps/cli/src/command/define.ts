import { type Command, InvalidArgumentError, Option } from 'commander'
import { warn } from '../print/terminal.ts'

/** Adds a command. `example` is what follows `interkit`, and ends its help. */
export function addCommand(parent: Command, name: string, summary: string, example: string): Command {
  return withExample(parent.command(name).description(summary), example)
}

export function withExample(command: Command, example: string): Command {
  return command.addHelpText('after', `\nExample:\n  interkit ${example}`)
}

export function withJson(command: Command): Command {
  return command.option('-j, --json', 'print one JSON document')
}

export function withFilters(command: Command): Command {
  return command
    .option('-s, --since <date>', 'first day: 2026-06-01, 20260601, or 7d for the last seven')
    .option('-u, --until <date>', 'last day')
    .option('-z, --timezone <zone>', 'where days begin, such as Europe/Berlin')
    .option('-p, --project <folder>', 'a project or worktree, by path or name', lastOf('--project'))
    .option('--model <model>', 'a model id, or a family such as opus', lastOf('--model'))
    .option('--session <id>', 'a session id, or its start', lastOf('--session'))
    .option('--bead <id>', 'a work item', lastOf('--bead'))
    .option('--branch <name>', 'a git branch', lastOf('--branch'))
    .option('--agent <type>', 'a type of subagent, or main', lastOf('--agent'))
    .option('--source <agent>', 'an agent, such as claude-code or codex, or several with commas', addSource)
    .option('--tag <name=value>', 'a tag of recorded API calls; repeat it for several', addTag)
}

/** Not an error, since an alias may give a value that its caller replaces. */
function lastOf(flag: string): (value: string, earlier?: string) => string {
  return (value, earlier = value) => {
    if (earlier !== value) warn(`interkit: ${flag} takes one value, so only "${value}" counts.`)
    return value
  }
}

function addSource(source: string, earlier?: string): string {
  return earlier === undefined ? source : `${earlier},${source}`
}

function addTag(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [name = '', value = ''] = text.split(/=(.*)/s).map((part) => part.trim())
  if (name === '' || value === '') throw new InvalidArgumentError('Give a name and a value, such as customer=acme.')
  if (Object.hasOwn(earlier, name))
    throw new InvalidArgumentError('A request has one value of a tag. Give each name once.')
  return { ...earlier, [name]: value }
}

export function withReportFlags(command: Command): Command {
  return withFilters(withJson(command))
    .addOption(new Option('-O, --offline', "ccusage's flag; every report is offline").hideHelp())
    .option('--demo', 'use made-up data in place of yours')
    .addOption(
      new Option('--db [postgres-url]', "use a team's data; by default, the configured team's").conflicts('demo'),
    )
}

export function withFeeFlags(command: Command): Command {
  return command
    .addOption(new Option('--plan <name>', 'pro, max, ultra, team-standard or team-premium').conflicts('subscription'))
    .option('--subscription <usd>', 'what you pay a month', parseDollars)
    .addOption(
      new Option(
        '--subscription-maker <name>',
        'whose models --subscription pays for, such as openai; by default, anthropic',
      )
        .conflicts('plan')
        .argParser((text) => text.trim().toLowerCase()),
    )
}

function parseDollars(text: string): number {
  const amount = /^\$?(\d+(?:\.\d{1,2})?)$/.exec(text.trim())?.[1]
  if (amount === undefined || Number(amount) === 0) throw new InvalidArgumentError('Give dollars a month, such as 200.')
  return Number(amount)
}

export function parseCount(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text.trim())) throw new InvalidArgumentError('Give a whole number from 1.')
  return Number(text)
}
