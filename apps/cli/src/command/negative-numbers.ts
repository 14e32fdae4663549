import type { Command } from 'commander'

const NEGATIVE = /^-(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i

/** Commander takes `-1E3` and `-1.` for options, so they are respelled as the `-1e3` and `-1` that it knows. */
export function withNegativeNumbers(command: Command): Command {
  const parseOptions = command.parseOptions.bind(command)
  const takesValue = (flag?: string) => command.options.some(({ long, required }) => required && long === flag)
  const respell = (number: string) => number.toLowerCase().replace(/\.(?!\d)/, '')
  command.parseOptions = (args) =>
    parseOptions(args.map((arg, index) => (NEGATIVE.test(arg) && !takesValue(args[index - 1]) ? respell(arg) : arg)))
  return command
}
