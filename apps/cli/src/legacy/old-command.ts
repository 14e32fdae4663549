// How interstat's two query scripts read arguments and answer. Other programs depend on it, exit codes included.

import { InterkitError } from '@interkit/stat-core'
import { withFlagNames } from '../command/flag-names.ts'
import { safeJson } from '../print/safe-text.ts'
import { print, warn } from '../print/terminal.ts'

const FAILED = 1

interface OldCommand<TMode, TFlag extends string> {
  name: string
  /** The first is the default. */
  modes: readonly [TMode, ...TMode[]]
  flags: readonly TFlag[]
  answer(mode: TMode, flags: Partial<Record<TFlag, string>>): Promise<void>
}

export async function runOldCommand<TMode extends string, TFlag extends string>(
  { name, modes, flags, answer }: OldCommand<TMode, TFlag>,
  args: readonly string[],
): Promise<void> {
  const usage = [
    `Usage: ${name} [mode] ${flags.map((flag) => `[--${flag}=…]`).join(' ')}`,
    `Modes: ${modes.join(', ')}`,
  ]
  if (args.includes('--help') || args.includes('-h'))
    return print([...usage, '', 'Example:', `  interkit ${name} ${modes[0]}`])
  const wanted = args[0] && !args[0].startsWith('--') ? args[0] : modes[0]
  const mode = modes.find((known) => known === wanted)
  if (mode === undefined) return fail(`Unknown mode: ${wanted}`, ...usage)
  try {
    await answer(mode, readFlags(args, flags))
  } catch (error) {
    if (!(error instanceof InterkitError)) throw error
    fail(JSON.stringify({ error: withFlagNames(error.message, flags) }))
  }
}

/** Unknown flags are ignored, as they always were. */
function readFlags<TFlag extends string>(args: readonly string[], names: readonly TFlag[]) {
  const flags: Partial<Record<TFlag, string>> = {}
  for (const name of names) {
    if (args.includes(`--${name}`)) throw new InterkitError('INVALID_INPUT', `write --${name}=<value>, with no space`)
    flags[name] = args.findLast((arg) => arg.startsWith(`--${name}=`))?.slice(`--${name}=`.length)
  }
  return flags
}

function fail(...lines: string[]): void {
  warn(...lines)
  process.exitCode = FAILED
}

/** As `sqlite3 -json` does: a row a line, and nothing at all for no rows. */
export function printRows(rows: readonly object[]): void {
  if (rows.length > 0) print([`[${rows.map((row) => safeJson(row)).join(',\n')}]`])
}
