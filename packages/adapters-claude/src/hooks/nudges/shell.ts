import { textOf } from '../../json.ts'
import type { ToolEvent } from '../hook.ts'

const MAX_COMMAND_LENGTH = 10_000
const QUOTED = /'[^']*'|"[^"]*"/g
const PRELUDE = /^(?:(?:\w+=\S*|npx|bunx|pnpm exec|then|do) )*/

/** Whether a Bash call has a command that starts with `program`. It reads the shell well enough for advice only. */
export function runs({ name, input }: ToolEvent, program: RegExp): boolean {
  if (name !== 'Bash') return false
  const start = new RegExp(`${PRELUDE.source}(?:${program.source})(?: |$)`)
  return (textOf(input.command) ?? '')
    .slice(0, MAX_COMMAND_LENGTH)
    .replace(QUOTED, '_')
    .split(/[;&|()\n]/)
    .some((command) => start.test(command.trim().replace(/\s+/g, ' ')))
}
