import { Command, Option } from 'commander'
import { addCommand, withJson } from '../command/define.ts'
import { parseList, parseWhole, timeUpTo } from './flags.ts'

const URL_FLAG = ['--url <url>', "the app's diagnostics; by default, from CLAUDE.md"] as const

/** Only names and flags live here. Each command's code, and helm-kit with it, loads when it runs. */
export function defineDiag(program: Command): Command {
  const diag = addCommand(program, 'diag', 'read, drive and check a running app', 'diag health')
  // interhelm's tool takes the address ahead of the command. Commander then keeps it here, wherever it stands.
  diag.option(...URL_FLAG).hook('preAction', (_, command) => {
    command.setOptionValue('url', diag.opts().url ?? command.opts().url)
  })
  const read = () => import('./commands/read.ts')
  const act = () => import('./commands/act.ts')
  const describe = () => import('./commands/describe.ts')

  command(diag, 'health', 'the status of each subsystem', 'health')
    .option('--strict', 'exit with 1 unless it is healthy, and not only when it is unhealthy')
    .action(async (flags) => (await read()).health(flags))

  for (const [name, summary] of [
    ['state', "the app's state, or a part of it"],
    ['ui', 'what the user sees, or a part of it'],
  ] as const) {
    command(diag, name, summary, `${name} --depth 2`)
      .argument('[path]', 'such as cart.lines[0]')
      .option('--depth <levels>', 'how many levels to show', parseWhole)
      .action(async (path, flags) => (await read()).state(name, path, flags))
  }

  command(diag, 'pages', 'the browser pages that have joined', 'pages').action(async (flags) =>
    (await describe()).pages(flags),
  )

  withAction(command(diag, 'diff', 'what an action changes', 'diff add sku=mug --filter cart'))
    .argument('[action...]', 'a number of steps, or a control and its input')
    .option('--filter <paths>', 'only changes at or below these', parseList)
    .action(async (action, flags) => (await act()).diff(action, flags))

  withAction(command(diag, 'assert', 'whether a CEL expression holds', 'assert "cart.items > 0" --wait 5s'))
    .argument('<expression>')
    .addOption(new Option('--wait [time]', 'keep looking until it holds').preset('10s').argParser(timeUpTo(30)))
    .action(async (expression, flags) => (await act()).assert(expression, flags))

  command(diag, 'control', 'run a control, and show what it changed', 'control add sku=mug quantity=2')
    .argument('<name>')
    .argument('[input...]', 'JSON, or key=value pairs')
    .action(async (name, input, flags) => (await act()).control(name, input, flags))

  command(diag, 'smoke', 'run the smoke checks, once or in trials', 'smoke --trials 20 --perturb --reset reset')
    .alias('smoke-test')
    .option('--checks <file>', "checks in YAML or JSON, in place of the app's own")
    .option('--keep-going', 'do not stop at the first failure')
    .option('--trials <n>', 'repeat, and rate each check', parseWhole)
    .option('--k <k>', 'the k of pass^k (default: 5)', parseWhole)
    .option('--perturb [kinds]', 'vary input, timing, order; by default all three', parseList)
    .option('--seed <n>', 'perturb as an earlier run did', parseWhole)
    .option('--reset <control>', 'run this control before each trial')
    .option('--record [suite]', 'store each trial in the metric <suite>:<check>; by default, the suite is "smoke"')
    .action(async (flags) => (await import('./commands/smoke.ts')).smoke(flags))

  command(diag, 'journey', 'act as a user, and check that only the right things move', 'journey buy.yaml')
    .argument('<files...>', 'journeys in YAML or JSON')
    .action(async (files, flags) => (await act()).journey(files, flags))

  command(diag, 'fault', 'list, inject, reset or try out the faults that the app declares', 'fault run')
    .argument('[verb]', 'list, inject, reset or run', 'list')
    .argument('[names...]', 'the faults to inject or run')
    .option('--ttl <time>', 'how long an injected fault lasts (default: 30s)', timeUpTo(3600))
    .option('--wait <time>', 'how long the app has to notice, and to recover (default: 5s)', timeUpTo(30))
    .action(async (verb, names, flags) => (await import('./commands/fault.ts')).fault(verb, names, flags))

  command(diag, 'schema', 'the endpoints, or one in full', 'schema /control/add')
    .argument('[query...]', "words to search for, or an endpoint's path")
    .action(async (query, flags) => (await describe()).schema(query, flags))

  command(diag, 'codegen', 'write a typed client, a file for each endpoint', 'codegen --out tools/diag')
    .option('--out <folder>', 'where to write it', 'diag-client')
    .action(async (flags) => (await describe()).codegen(flags))

  command(diag, 'watch', 'show health and changes as they happen', 'watch cart --interval 1s')
    .argument('[path]', 'a part of the state')
    .option('--interval <time>', 'between looks (default: 2s)', timeUpTo(3600))
    .option('--count <n>', 'stop after this many looks', parseWhole)
    .action(async (path, flags) => (await read()).watch(path, flags))

  command(diag, 'repl', 'a prompt for all of these, with history and completion', 'repl').action(async (flags) =>
    (await import('./repl/repl.ts')).repl(flags, () =>
      defineDiag(new Command(program.name()).copyInheritedSettings(program)),
    ),
  )

  command(diag, 'audit', "rate the app's diagnostics, and name the next step", 'audit').action(async (flags) =>
    (await describe()).audit(flags),
  )

  command(diag, 'detect', 'whether this project has a diagnostic server, and where', 'detect --json').action(
    async (flags) => (await describe()).detect(flags),
  )

  return diag
}

function command(diag: Command, name: string, summary: string, example: string): Command {
  return withJson(addCommand(diag, name, summary, `diag ${example}`))
    .option(...URL_FLAG)
    .option('--page <id>', 'where several pages are open: an id, or part of an address or title')
    .option('--timeout <time>', 'for each request (default: 15s)', timeUpTo(3600))
}

function withAction(command: Command): Command {
  return command
    .option('--control <name>', 'run this control between two looks')
    .option('--input <input>', "the control's input: JSON, or key=value pairs")
    .addOption(new Option('--steps <n>', 'advance this many steps').argParser(parseWhole).conflicts('control'))
    .option('--before <file>', 'an earlier state, saved from diag state')
}
