import { GROUPINGS } from '@interkit/stat-core'
import { type Command, Option } from 'commander'
import { addCommand, withFeeFlags, withReportFlags } from '../command/define.ts'

const SHORT_FORMS = { daily: 'day', weekly: 'week', monthly: 'month' } as const

export function defineCost(program: Command): void {
  const withCsv = (usage: Command) =>
    withReportFlags(usage).addOption(new Option('--csv', 'print CSV').conflicts('json'))

  withFeeFlags(
    withReportFlags(
      addCommand(program, 'report', 'the last 30 days on one screen (the default)', 'report --since 7d --plan max'),
    ),
  )
    .option('--all', 'cover all history')
    .addOption(new Option('--repo <dir>', 'add the cost per commit of a git repository').conflicts('db'))
    .action(async (flags) => (await import('./report.ts')).report(flags))

  withCsv(addCommand(program, 'usage', 'tokens and cost, grouped', 'usage --by month,project --since 2026-06-01'))
    .option(
      '--by <grouping>',
      `${GROUPINGS.join(', ')}, tag:<name>; with --db, user or machine; or several with commas (default: day)`,
      (text, earlier: string[] = []) => [...earlier, inLowerCase(text)],
    )
    .action(async (flags) => (await import('./usage.ts')).usage(flags))

  for (const [name, by] of Object.entries(SHORT_FORMS)) {
    withCsv(addCommand(program, name, `short for usage --by ${by}`, `${name} --model opus`)).action(async (flags) =>
      (await import('./usage.ts')).usage({ ...flags, by }),
    )
  }

  const explain = () => import('./explain.ts')
  withReportFlags(addCommand(program, 'session', 'one session as a tree of its agents', 'session 8f3a'))
    .argument('[id]', 'a session id or its start; by default, the latest')
    .action(async (id, flags) => (await explain()).session(id, flags))

  withReportFlags(
    addCommand(program, 'agents', 'what a run of each type of subagent costs', 'agents --by-model --since 30d'),
  )
    .option('--by-model', 'split each type by model')
    .action(async (flags) => (await explain()).agents(flags))

  withReportFlags(addCommand(program, 'fanout', 'whether delegating to subagents paid', 'fanout --project .')).action(
    async (flags) => (await explain()).fanout(flags),
  )

  withReportFlags(
    addCommand(program, 'tools', 'how often tool calls fail, why, and at what cost', 'tools --calls --session 8f3a'),
  )
    .option('--calls', 'list every call')
    .action(async (flags) => (await explain()).tools(flags))

  withReportFlags(
    addCommand(program, 'waste', 'avoidable cost, with evidence and remedies', 'waste --since 7d'),
  ).action(async (flags) => (await explain()).waste(flags))
}

/** A tag's name keeps its letter case. */
function inLowerCase(groupings: string): string {
  return groupings.replace(/(?:^|,)[^,:]*/g, (name) => name.toLowerCase())
}

export function defineSignal(program: Command): void {
  // Made-up runs, or those that a filter picks out, would pass in interspect for the agent's own figures.
  const interspect = new Option('--interspect', "add this project's signal to its interspect evidence").conflicts([
    'demo',
    'db',
    'session',
    'bead',
    'branch',
    'agent',
    'model',
    'source',
    'tag',
  ])
  withReportFlags(
    addCommand(program, 'signal', 'cost per agent and model, for a router to read', 'signal --since 30d --json'),
  )
    .addOption(interspect)
    .action(async (flags) => (await import('./explain.ts')).signal(flags))
}
