import type { Command } from 'commander'

/** Libraries write `the "dryRun" option`. Where the command has that flag, its user reads `--dry-run`. */
export function withFlagNames(message: string, command: Command | undefined): string {
  return message.replace(/\b[Tt]he "(\w+)" option\b/g, (phrase, name: string) => flagOf(name, command) ?? phrase)
}

function flagOf(name: string, command: Command | null | undefined): string | undefined {
  if (!command) return undefined
  // A flag has no unit in its name: `timeoutMs` is `--timeout`.
  const names = [name, name.replace(/(?:Ms|Usd)$/, '')]
  return command.options.find((option) => names.includes(option.attributeName()))?.long ?? flagOf(name, command.parent)
}
