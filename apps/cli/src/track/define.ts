import { type Command, InvalidArgumentError } from 'commander'
import { addCommand, withJson, withReportFlags } from '../command/define.ts'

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
  const withVerdictFlags = (verdicts: Command) =>
    withReportFlags(verdicts)
      .option(
        '--check',
        'exit with 1 if a metric is red, or has values outside its bounds; with 2 if none has an observation',
      )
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

  withJson(
    command('baseline-snapshot', "store each metric's present estimate as its baseline", 'baseline-snapshot'),
  ).action(async (flags) => (await commands()).snapshot(flags))
}

function parseCount(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text.trim())) throw new InvalidArgumentError('Give a whole number from 1.')
  return Number(text)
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
