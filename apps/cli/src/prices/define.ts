import { Argument, type Command, InvalidArgumentError } from 'commander'
import { addCommand, withJson } from '../command/define.ts'

const MAX_TIMEOUT_SECONDS = 3600

export function definePrices(program: Command): void {
  const prices = withJson(addCommand(program, 'prices', 'the price table in force', 'prices --model claude-opus-4-6'))
    .option('--model <model>', 'one model, in any spelling')
    .option('--maker <maker>', "one maker's models, such as openai or google")
    // With an action of its own, Commander takes a mistyped `refresh` for an argument.
    .allowExcessArguments()
    .action(async (flags, command) => {
      if (command.args.length > 0) command.unknownCommand()
      await (await import('./list.ts')).prices(flags)
    })

  withJson(
    addCommand(
      prices,
      'refresh',
      'take current prices from a feed',
      'prices refresh interrank --from snapshot.json.gz --dry-run',
    ),
  )
    .addArgument(new Argument('[feed]', 'which one').choices(['litellm', 'interrank']).default('litellm'))
    .allowExcessArguments(false)
    .option('--from <file-or-url>', "its JSON, gzipped or not; by default, the feed's public address")
    .option('--mcp <folder>', 'ask the MCP server of the interrank plugin in this folder')
    .option('--timeout <seconds>', 'how long the feed may take; by default, 30', parseSeconds)
    .option('--dry-run', 'say what would change, and store nothing')
    // `prices` has a --json too, and takes it wherever it stands.
    .action(async (feed, _, command) => (await import('./refresh.ts')).refresh(feed, command.optsWithGlobals()))
}

function parseSeconds(text: string): number {
  const seconds = Number(text)
  if (seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS) return seconds
  throw new InvalidArgumentError(`Give seconds, above 0 and up to ${MAX_TIMEOUT_SECONDS}.`)
}
