import { type Command, Option } from 'commander'
import { addCommand, parseCount, withFilters, withJson, withReportFlags } from '../command/define.ts'

const NEGATIVE = /^-(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i

export function defineTrack(program: Command): void {
  const track = addCommand(
    program,
    'track',
    'record metrics, and learn whether they meet their targets',
    'track status --demo',
  )
  const command = (name: string, summary: string, example: string) =>
    addCommand(track, name, summary, `track ${example}`)
  const commands = () => import('./commands.ts')
  const changes = () => import('./changes.ts')
  const withVerdictFlags = (verdicts: Command) =>
    withReportFlags(verdicts)
      .option('--check', 'exit with 1 if a metric is red, has regressed or has wrong values; with 2 if none has data')
      .addOption(
        new Option('--require <status>', 'as --check, and also fail unless every target is proved')
          .choices(['green'])
          .implies({ check: true }),
      )
      .option('--allow-approximate', 'with --require, take a green that is only approximate')
      .option('--together', 'share one 2.5% chance of a false verdict between the metrics')
  const withTaskFlags = (trials: Command) =>
    withReportFlags(trials)
      .option('--task <key>', 'the context key that names a task; by default "task"')
      .option('-k, --k <tries>', 'the k of pass@k and pass^k', parseCount)

  withJson(
    withNegativeNumbers(
      command('record', 'add one observation; always exits with 0', `record pass_rate 1 --context '{"variant":"b"}'`),
    ),
  )
    .argument('<metric>')
    .argument('<value>', 'a number; for a rate, 1 or 0')
    .option('--session <id>', 'by default CLAUDE_CODE_SESSION_ID')
    .option('--bead <id>', 'by default CLAVAIN_BEAD_ID')
    .option('--context <json>', 'labels to compare by later')
    .option('--id <id>', 'makes a repeat harmless')
    // Hooks call this, and must not fail because of it.
    .exitOverride((error) => {
      throw Object.assign(error, { exitCode: 0 })
    })
    .action(async (metric, value, flags) => (await import('./record.ts')).record(metric, value, flags))

  withJson(command('define', 'load definitions and targets', 'define metrics.yaml'))
    .argument('<file>')
    .action(async (file, flags) => (await commands()).define(file, flags))

  withVerdictFlags(command('status', 'the verdict on every metric', 'status --check')).action(async (flags) =>
    (await commands()).status(flags),
  )

  withVerdictFlags(command('feature', "the verdicts on one feature's metrics", 'feature F2'))
    .argument('<id>')
    .action(async (feature, flags) => (await commands()).status({ ...flags, feature }))

  withTaskFlags(command('metric', 'one metric over time', 'metric pass_rate'))
    .argument('<name>')
    .option('--limit <count>', 'how many of the latest observations to list', parseCount)
    .action(async (name, flags) => (await commands()).metric(name, flags))

  withTaskFlags(command('compare', 'whether a change moved a metric', 'compare pass_rate --at 2026-06-01'))
    .argument('<metric>')
    .option('--at <date>', 'when the change was made')
    .option('--by <key>', 'a context key, whose values are compared')
    .option('--against <value>', 'the value to compare the others with; by default, the first seen')
    .option('--paired', 'compare each task with itself; by default, if nearly every task ran once on each side')
    .option('--no-paired', 'compare the sides as wholes')
    .option('--check', 'exit with 1 if a side is worse, or has values outside its bounds; with 2 if one is empty')
    .action(async (name, flags) => (await commands()).compare(name, flags))

  withJson(command('acknowledge', "accept a regression as a metric's new level", 'acknowledge pass_rate'))
    .argument('<metric>')
    .action(async (name, flags) => (await changes()).acknowledge(name, flags))

  withFilters(withJson(command('retract', 'withdraw observations', 'retract --out-of-range --yes')))
    .argument('[ids...]', 'as `track metric` and `track record --json` show them')
    .option('--metric <name>', "only this metric's")
    .option('--out-of-range', "those outside their metric's bounds")
    .option('--db [postgres-url]', "look for them in a team's data; the next push withdraws them there")
    .option('--yes', 'without ids: withdraw them, and not only list them')
    .action(async (ids, flags) => (await changes()).retract(ids, flags))

  withJson(command('import', 'take in results from CSV or JSON lines', 'import results.csv --metric pass_rate'))
    .argument('<file>')
    .option('--metric <name>', 'the metric of rows that name none')
    .option('--column <name>', 'the column of the values; by default "value"')
    .option('--date-order <order>', 'dmy or mdy, for dates such as 01/02/2026')
    .option('--decimal <mark>', 'point or comma, for numbers such as 1,234')
    .option('--timezone <zone>', 'of times that name none')
    .option('--dry-run', 'say what it holds, and store nothing')
    .action(async (file, flags) => (await changes()).importResults(file, flags))

  withJson(
    command('baseline-snapshot', "store each metric's present estimate as its baseline", 'baseline-snapshot'),
  ).action(async (flags) => (await commands()).snapshot(flags))
}

/** Commander takes `-1E3` and `-1.` for options, so they are respelled as the `-1e3` and `-1` that it knows. */
function withNegativeNumbers(command: Command): Command {
  const parseOptions = command.parseOptions.bind(command)
  const takesValue = (flag?: string) => command.options.some(({ long, required }) => required && long === flag)
  const respell = (number: string) => number.toLowerCase().replace(/\.(?!\d)/, '')
  command.parseOptions = (args) =>
    parseOptions(args.map((arg, index) => (NEGATIVE.test(arg) && !takesValue(args[index - 1]) ? respell(arg) : arg)))
  return command
}
