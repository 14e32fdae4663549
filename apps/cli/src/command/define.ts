import type { Command } from 'commander'

/** Adds a command. `example` is what follows `interkit`, and ends its help. */
export function addCommand(parent: Command, name: string, summary: string, example: string): Command {
  return withExample(parent.command(name).description(summary), example)
}

export function withExample(command: Command, example: string): Command {
  return command.addHelpText('after', `\nExample:\n  interkit ${example}`)
}
