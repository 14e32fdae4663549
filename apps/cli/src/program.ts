import { Command } from 'commander'
import { version } from '../package.json'
import { defineBudget } from './budget/define.ts'
import { defineClaude } from './claude/define.ts'
import { withExample } from './command/define.ts'
import { defineContext } from './context/define.ts'
import { defineCost, defineSignal } from './cost/define.ts'
import { defineDashboard } from './dashboard/define.ts'
import { defineDiag } from './diag/define.ts'
import { defineLegacy } from './legacy/define.ts'
import { definePrices } from './prices/define.ts'
import { warn } from './print/terminal.ts'
import { definePush } from './team/define.ts'
import { defineTrack } from './track/define.ts'
import { defineUpkeep } from './upkeep/define.ts'

const SUBJECTS: Record<string, ((program: Command) => unknown)[]> = {
  'Cost:': [defineCost, defineDashboard],
  'Upkeep and attribution:': [defineUpkeep, definePrices, defineBudget, defineContext, definePush],
  'Metrics, running apps and the plugin:': [defineTrack, defineDiag, defineClaude],
  'The old plugins and their siblings:': [defineLegacy, defineSignal],
}

/** A `define.ts` holds only names and flags. Each command's code loads when it runs. */
export function createProgram(): Command {
  const program = withExample(new Command('interkit'), 'report --demo')
    .description('What your coding agents cost, whether a change helped, and whether the app still works.')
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

  for (const [heading, definers] of Object.entries(SUBJECTS)) {
    program.commandsGroup(heading)
    for (const define of definers) define(program)
  }
  return program.commandsGroup('Help:').helpCommand('help [command]', "show a command's flags and an example")
}

/** Commander's own default command would swallow a mistyped one, and with it the suggestion. */
export function withDefaultCommand(args: string[]): string[] {
  const [first = '-'] = args
  return first.startsWith('-') && !['-h', '--help', '-V', '--version'].includes(first) ? ['report', ...args] : args
}
