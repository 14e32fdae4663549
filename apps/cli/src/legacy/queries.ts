// How interstat's two query scripts read arguments and answer. Other programs depend on it, exit codes included.

import { openInterkit } from '@interkit/adapters-claude'
import { InterkitError } from '@interkit/stat-core'
import { COST_MODES, type CostMode, FAILURE_MODES, type FailureMode } from '@interkit/stat-core/interstat'
import { withFlagNames } from '../command/flag-names.ts'
import { withSyncedInterkit } from '../command/with-interkit.ts'
import { safeJson } from '../print/safe-text.ts'
import { print, warn } from '../print/terminal.ts'

const FAILED = 1

/** The scripts' own words, for the library's refusals that they had too. */
const OLD_WORDING = new Map([
  ['The "bead" option is not an id.', 'invalid bead_id format'],
  ['The "session" option is not an id.', 'invalid session_id format'],
  ['cost-snapshot needs the "bead" option.', '--bead= required for cost-snapshot mode'],
  ['session-cost needs the "session" option.', '--session= required or /tmp/interstat-session-id must exist'],
  ['raw needs the "session" option.', '--session-id required for raw mode'],
])

type Flags<TFlag extends string> = Partial<Record<TFlag, string>>

interface OldCommand<TMode, TFlag extends string> {
  name: string
  /** The first is the default. */
  modes: readonly [TMode, ...TMode[]]
  flags: readonly TFlag[]
  answer(mode: TMode, flags: Flags<TFlag>): Promise<void>
}

const COST_FLAGS = ['since', 'bead', 'session', 'repo'] as const

export function costQuery(args: readonly string[]): Promise<void> {
  return runOldCommand({ name: 'cost-query', modes: COST_MODES, flags: COST_FLAGS, answer: answerCost }, args)
}

async function answerCost(mode: CostMode, flags: Flags<(typeof COST_FLAGS)[number]>): Promise<void> {
  const hadNoData = await (await openInterkit({ ledger: false })).isFirstUse()
  const result = await withSyncedInterkit({ skipsMetrics: true }, (interkit) => interkit.legacyCost(mode, flags))
  if (!Array.isArray(result)) print([safeJson(result, 2)])
  else if (hadNoData && result.length === 0) print(['[]'])
  else printRows(result)
}

const FAILURE_FLAGS = ['limit', 'session-id'] as const

export function failureQuery(args: readonly string[]): Promise<void> {
  return runOldCommand(
    { name: 'failure-query', modes: FAILURE_MODES, flags: FAILURE_FLAGS, answer: answerFailure },
    args,
  )
}

async function answerFailure(mode: FailureMode, flags: Flags<(typeof FAILURE_FLAGS)[number]>): Promise<void> {
  const { isFirstUse } = await openInterkit({ ledger: false })
  if (await isFirstUse()) throw new InterkitError('NOT_FOUND', 'database not found')
  const limit = flags.limit === undefined ? undefined : Number(/^\d+$/.exec(flags.limit)?.[0])
  const session = flags['session-id'] || undefined
  printRows(
    await withSyncedInterkit({ skipsMetrics: true }, ({ interstat }) =>
      interstat.failureQuery(mode, { limit, session }),
    ),
  )
}

async function runOldCommand<TMode extends string, TFlag extends string>(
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
    fail(JSON.stringify({ error: OLD_WORDING.get(error.message) ?? withFlagNames(error.message, flags) }))
  }
}

/** Unknown flags are ignored, as they always were. */
function readFlags<TFlag extends string>(args: readonly string[], names: readonly TFlag[]) {
  const flags: Flags<TFlag> = {}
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
function printRows(rows: readonly object[]): void {
  if (rows.length > 0) print([`[${rows.map((row) => safeJson(row)).join(',\n')}]`])
}
