import { GROUPINGS } from '@interkit/stat-core'
import { type Command, InvalidArgumentError, Option } from 'commander'
import { addCommand, parseCount, withFeeFlags, withJson, withReportFlags } from '../command/define.ts'
import type { ReportFlags } from '../command/options.ts'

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

  withCsv(addCommand(program, 'blocks', "Claude's five-hour blocks, with the open one's burn rate", 'blocks --active'))
    .addOption(new Option('-a, --active', 'only the open one').conflicts(['since', 'until']))
    .action(async (flags) => (await import('./usage.ts')).usage({ ...flags, by: 'block' }))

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

  withReportFlags(addCommand(program, 'waste', 'avoidable cost, with evidence and remedies', 'waste --since 7d'))
    .option('--all', 'list every case, and not only the dearest three of each kind')
    .action(async (flags) => (await explain()).waste(flags))

  withReportFlags(addCommand(program, 'prompts', 'what each thing that you typed cost, and why', 'prompts --since 7d'))
    .option('--limit <count>', 'how many of the dearest to list; on a screen, 20 by default', parseCount)
    .action(async (flags) => (await explain()).prompts(flags))

  withReportFlags(
    addCommand(program, 'outcomes', 'what the money bought: merged, open or never landed', 'outcomes --repo .'),
  )
    .option('--repo <dir>', 'a git repository; by default, the current folder')
    .action(async (flags) => (await explain()).outcomes(flags))

  defineWhatif(program)
}

function defineWhatif(program: Command): void {
  const commands = () => import('./whatif.ts')
  const withChanges = (command: Command) =>
    command
      .option('--use-model <id>', 'another model, or a family such as sonnet')
      .option('--cache <lifetime>', '5m or 1h', (text) => text.trim().toLowerCase())
      .option('--compact-at <tokens>', 'the size of context at which to compact, such as 200k', parseTokens)
      .option(
        '--compact-to <tokens>',
        'the whole context afterwards; by default, as after your own compactions',
        parseTokens,
      )
      .option('--trim-prompt <tokens>', 'tokens to take out of the fixed prompt', parseTokens)
      .option('--for <agent>', 'main, subagents or one type of subagent; by default, all')
  const whatif = withChanges(
    withReportFlags(
      addCommand(
        program,
        'whatif',
        'what other settings would save; alone, it finds the best',
        'whatif --compact-at 200k',
      ),
    ),
  ).action(async (flags) => (await commands()).whatif(flags))

  withJson(
    withChanges(
      addCommand(whatif, 'adopt', 'note a change that you made, and its prediction', 'whatif adopt --compact-at 200k'),
    ),
  )
    .option('--at <date>', 'when you made it; by default, now')
    .option('--project <folder>', 'if you made it for one project only')
    .option('--source <agent>', 'if you made it for one agent only')
    .action(async (_, command) => (await commands()).adopt(command.optsWithGlobals()))
  withJson(addCommand(whatif, 'undo', 'take back the last note of a change', 'whatif undo')).action(
    async (_, command) => (await commands()).undo(ownFlagsOf(command)),
  )
  withJson(addCommand(whatif, 'review', 'whether your changes took effect, and what they saved', 'whatif review'))
    .option('--demo', 'use made-up data in place of yours')
    .action(async (_, command) => (await commands()).review(ownFlagsOf(command)))
}

/** Its parent takes every flag that it knows, even one that means nothing here. */
function ownFlagsOf(command: Command): ReportFlags {
  const flags = command.optsWithGlobals()
  const isOwn = (name: string) => command.options.some((option) => option.attributeName() === name)
  const stray = command.parent?.options.find(
    (option) => option.attributeName() in flags && !isOwn(option.attributeName()),
  )
  if (stray !== undefined) command.error(`error: \`whatif ${command.name()}\` takes no ${stray.long}. Leave it out.`)
  return flags
}

function parseTokens(text: string): number {
  const [, digits, unit = ''] = /^(\d+(?:\.\d+)?(?=[km])|\d{1,3}(?:[,_]\d{3})+|\d+)([km]?)$/i.exec(text.trim()) ?? []
  if (digits === undefined) throw new InvalidArgumentError('Give a number of tokens, such as 200000 or 200k.')
  return Math.round(Number(digits.replace(/[,_]/g, '')) * ({ k: 1e3, m: 1e6 }[unit.toLowerCase()] ?? 1))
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
