import { type Command, InvalidArgumentError, Option } from 'commander'
import { addCommand, parseCount } from '../command/define.ts'

const REPORTS = ['daily', 'weekly', 'monthly', 'session', 'blocks'] as const
const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday']

/** ccusage 20's commands and flags. One set serves both of its forms, and the command refuses what a form lacks. */
export function defineCcusage(program: Command): void {
  const hidden = (flags: string) => new Option(flags).hideHelp()
  addCommand(program, 'ccusage', "ccusage's commands, flags and JSON, for its scripts", 'ccusage claude daily --json')
    .argument('[words...]', `${REPORTS.join(', ')}; after "claude", for Claude Code alone`)
    .option('-j, --json', "print ccusage's JSON")
    .option('--jq <filter>', 'pass that JSON through jq')
    .option('-s, --since <date>', 'first day, as 20260601')
    .option('-u, --until <date>', 'last day')
    .option('--last <count>', 'so many days, weeks or months', parseCount)
    .option('-z, --timezone <zone>', 'where days begin')
    .addOption(new Option('-o, --order <order>', 'of the rows').choices(['asc', 'desc']))
    .option('-b, --breakdown', 'add a row for each model to the table')
    .option('-i, --instances', 'claude daily: by project')
    .option('-p, --project <folder>', "claude daily: one folder of Claude Code's projects")
    .option('--project-aliases <pairs>', 'claude daily: names for the table, as folder=Name,…')
    .addOption(new Option('-w, --start-of-week <day>', 'weekly: its first day').choices(WEEKDAYS))
    .option('--id <id>', "session: one session's requests; also -i")
    .option('--by-agent', "add each agent's share to the JSON")
    .option('--sections <reports>', 'several reports in one document', (text) =>
      text.split(',').map((name) => name.trim()),
    )
    .option('-a, --active', 'blocks: the open one')
    .option('-r, --recent', 'blocks: those of the last three days')
    .option('-t, --token-limit <tokens>', 'blocks: a limit to project against, or max', parseTokenLimit)
    .option('-n, --session-length <hours>', 'blocks: their length', parseHours)
    .option('--no-cost', 'leave dollars out')
    .option('--compact', 'a narrow table')
    .addOption(hidden('-m, --mode <mode>').choices(['auto', 'calculate', 'display']))
    .addOption(hidden('-O, --offline'))
    .addOption(hidden('--no-offline'))
    .addOption(hidden('--color'))
    .addOption(hidden('--no-color'))
    .addOption(hidden('--all'))
    .addOption(hidden('-d, --debug'))
    .addOption(hidden('--debug-samples <count>'))
    .addOption(hidden('--single-thread'))
    .addOption(hidden('--config <path>'))
    .action(async (words, flags) => (await import('./command.ts')).ccusage(words, flags))
}

function parseTokenLimit(text: string): number | 'max' {
  if (text !== 'max' && !/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a number of tokens, or max.')
  return text === 'max' ? text : Number(text)
}

function parseHours(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError('Give a number of hours, such as 5.')
  return Number(text)
}

/** Spells two of ccusage's habits as commander needs them: `-p=x`, and `-i` for a session's id. */
export function inCcusageSpelling(args: string[]): string[] {
  if (args[0] !== 'ccusage') return args
  const split = args.flatMap((arg) => (/^-[a-z]=/i.test(arg) ? [arg.slice(0, 2), arg.slice(3)] : arg))
  return split.slice(1, 3).includes('session') ? split.map((arg) => (arg === '-i' ? '--id' : arg)) : split
}
