import { Command } from 'commander'
import { version } from '../package.json'
import { defineBudget } from './budget/define.ts'
import { defineCcusage } from './ccusage/define.ts'
import { equivalentOf } from './ccusage/equivalents.ts'
import { defineClaude } from './claude/define.ts'
import { withExample } from './command/define.ts'
import { defineContext } from './context/define.ts'
import { defineCost, defineSignal } from './cost/define.ts'
import { defineDashboard } from './dashboard/define.ts'
import { defineDiag } from './diag/define.ts'
import { defineLegacy } from './legacy/define.ts'
import { defineLive } from './live/define.ts'
import { defineOutlets } from './outlets/define.ts'
import { definePrices } from './prices/define.ts'
import { warn } from './print/terminal.ts'
import { definePush } from './team/define.ts'
import { defineTrack } from './track/define.ts'
import { defineUpkeep } from './upkeep/define.ts'

const DEFINERS: ((program: Command) => unknown)[] = [
  ...[defineCost, defineLive, defineDashboard, defineCcusage, defineOutlets, defineUpkeep, definePrices, defineBudget],
  ...[defineContext, definePush, defineTrack, defineDiag, defineClaude, defineLegacy, defineSignal],
]

/** The help, by what a person wants to do. */
const WISHES = {
  'Start here:': ['report', 'live', 'whatif', 'dashboard', 'claude'],
  'See what I spend:': ['usage', 'daily', 'weekly', 'monthly', 'blocks', 'budget', 'prices'],
  'Find out why:': ['session', 'prompts', 'waste', 'outcomes', 'agents', 'fanout', 'tools', 'context'],
  'Check a change or a running app:': ['track', 'diag'],
  'Send the figures elsewhere:': ['mcp', 'export', 'push', 'signal'],
  'Look after my history:': ['status', 'sync', 'backup', 'restore', 'import', 'merge', 'forget'],
  'Switch from another tool:': ['ccusage', 'legacy'],
}

/** A `define.ts` holds only names and flags. Each command's code loads when it runs. */
export function createProgram(): Command {
  let costReport: string | null = null
  const program: Command = withExample(new Command('interkit'), 'report --demo')
    .description('What your coding agents cost, whether a change helped, and whether the app still works.')
    .version(version)
    .exitOverride()
    .configureOutput({
      outputError(message) {
        const lines = message
          .trimEnd()
          .replace(/^error:/, 'interkit:')
          .split('\n')
        const flag = /^error: unknown option '([^'=]+)/.exec(message)?.[1] ?? ''
        const name = /^error: unknown command '([^']+)/.exec(message)?.[1]
        const advice =
          name === undefined ? costReport && equivalentOf(flag, costReport) : whereIs(name, program, lines[1])
        warn(...(advice ? [lines[0] as string, advice] : lines))
      },
    })
    .hook('preSubcommand', (_, command) => {
      const reportsCost = command.options.some(({ long }) => long === '--offline') && command.name() !== 'ccusage'
      costReport = reportsCost ? command.name() : null
    })

  for (const define of DEFINERS) define(program)
  const order = Object.entries(WISHES).flatMap(([heading, names]) => names.map((name) => ({ heading, name })))
  // The old plugins' queries come last.
  const placeOf = (command: Command) => (order.findIndex(({ name }) => name === command.name()) + 1 || order.length) - 1
  for (const command of program.commands) command.helpGroup(order[placeOf(command)]?.heading as string)
  ;(program.commands as Command[]).sort((a, b) => placeOf(a) - placeOf(b))
  return program.commandsGroup('Help:').helpCommand('help [command]', "show a command's flags and an example")
}

/** Commander looks for a near name among a command's siblings alone. */
function whereIs(name: string, program: Command, nearest: string | undefined): string {
  const paths = program.commands.flatMap((group) =>
    group.commands.some((command) => command.name() === name) ? `\`interkit ${group.name()} ${name}\`` : [],
  )
  return paths.length > 0 ? `(Did you mean ${paths.join(' or ')}?)` : (nearest ?? 'Add --help for a list of commands.')
}

/** Commander's own default command would swallow a mistyped one, and with it the suggestion. */
export function withDefaultCommand(args: string[]): string[] {
  const [first = '-'] = args
  return first.startsWith('-') && !['-h', '--help', '-V', '--version'].includes(first) ? ['report', ...args] : args
}
