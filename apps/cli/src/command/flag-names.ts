import type { Command } from 'commander'

/**
 * Libraries write `the "dryRun" option`. Where the command has that flag, its user reads `--dry-run`.
 * A command that reads its own arguments gives the names of its flags.
 */
export function withFlagNames(message: string, command: Command | readonly string[] | undefined): string {
  const flags = command && 'options' in command ? flagsOf(command) : (command ?? [])
  return message.replace(/\b[Tt]he "(\w+)" option\b/g, (phrase, name: string) => {
    const kebab = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)
    // A flag has no unit in its name: `timeoutMs` is `--timeout`. One that repeats is singular: `tags` is `--tag`.
    const flag = [kebab, kebab.replace(/-(?:ms|usd)$|s$/, '')].find((spelling) => flags.includes(spelling))
    return flag === undefined ? phrase : `--${flag}`
  })
}

function flagsOf({ options, parent }: Command): string[] {
  return [...options.map((option) => option.name()), ...(parent ? flagsOf(parent) : [])]
}
