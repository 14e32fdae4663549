import { spawnSync } from 'node:child_process'
import { type CcusageOptions, ccusageReport } from '@interkit/adapters-claude/ccusage'
import { InterkitError } from '@interkit/stat-core'
import { sourceNames } from '@interkit/stat-core/ledger'
import { COULD_NOT_RUN } from '../command/exit-codes.ts'
import { mentionNothingFound, withSyncedInterkit } from '../command/with-interkit.ts'
import { safeJson } from '../print/safe-text.ts'
import { print, warn } from '../print/terminal.ts'
import { ccusageView, type TableFlags } from './view.ts'

interface Flags extends Omit<CcusageOptions, 'report' | 'claude'>, TableFlags {
  json?: boolean
  jq?: string
  mode?: string
  offline?: boolean
  color?: boolean
  debug?: boolean
  debugSamples?: string
  singleThread?: boolean
  config?: string
}

const REPORTS = ['daily', 'weekly', 'monthly', 'session', 'blocks']
const COST_KEYS = ['totalCost', 'cost', 'costUSD']

/** Where each flag that is not for every report belongs. */
const PLACES: Partial<Record<keyof Flags, RegExp>> = {
  instances: /^claude daily$/,
  project: /^claude daily$/,
  projectAliases: /^claude daily$/,
  startOfWeek: /weekly/,
  last: /daily|weekly|monthly/,
  id: /session/,
  byAgent: /^(?!claude|blocks)/,
  sections: /^(?!claude|blocks)/,
  ...Object.fromEntries(['active', 'recent', 'tokenLimit', 'sessionLength'].map((name) => [name, /blocks/])),
}

export async function ccusage(words: string[], flags: Flags): Promise<void> {
  const claude = words[0] === 'claude'
  const report = reportIn(claude ? words.slice(1) : words)
  checkFlags(claude ? `claude ${report}` : report, flags)
  if (flags.color !== undefined) Object.assign(process.env, flags.color ? { FORCE_COLOR: '1' } : { NO_COLOR: '1' })
  await withSyncedInterkit({ skipsMetrics: true }, async (interkit, synced) => {
    const result = await ccusageReport(interkit, { ...flags, report, claude })
    await mentionNothingFound(interkit, synced)
    const unpriced = result?.totals?.unpricedModels
    if (unpriced)
      warn(`The cost leaves out ${unpriced.join(', ')}, for want of a price. Try \`interkit prices refresh\`.`)
    if (!flags.json && flags.jq === undefined) return print(ccusageView(result, flags))
    const json = safeJson(inCcusageOrder(result, flags.cost ? [] : COST_KEYS), 2)
    if (flags.jq === undefined) print([json])
    else passThroughJq(json, flags.jq)
  })
}

function reportIn([report = 'daily', ...rest]: string[]): CcusageOptions['report'] {
  if (report === 'statusline') refuse("The status line is interkit's own: run `interkit claude install --statusline`.")
  if (sourceNames().includes(report))
    refuse(
      `That agent's own form is not imitated. Use \`interkit ccusage daily --by-agent --json\`, or \`interkit daily --source ${report}\`.`,
    )
  if (!REPORTS.includes(report) || rest.length > 0)
    refuse(`There is no report "${[report, ...rest].join(' ')}". Use one of ${REPORTS.join(', ')}.`)
  return report as CcusageOptions['report']
}

function checkFlags(form: string, flags: Flags): void {
  for (const [name, place] of Object.entries(PLACES)) {
    const flag = `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`
    const home = [...REPORTS, 'claude daily'].find((report) => place.test(report))
    if (name in flags && !place.test(form))
      refuse(`${flag} is not for "${form}". Try \`interkit ccusage ${home} ${flag}\`.`)
  }
  if (flags.mode === 'display')
    refuse(
      '--mode display cannot be honoured: costs are worked out from tokens, never taken from a line. Leave it out.',
    )
  if (flags.config !== undefined)
    refuse("--config cannot be honoured: ccusage's config is not read. Give its settings as flags.")
  if (flags.offline === false) warn('--no-offline has no effect. `interkit prices refresh` fetches prices.')
  if (flags.debug || flags.debugSamples) warn('--debug has no effect. `interkit status` says what was skipped.')
  if (flags.singleThread) warn('--single-thread has no effect.')
}

function refuse(message: string): never {
  throw new InterkitError('INVALID_INPUT', message)
}

function inCcusageOrder(value: unknown, leftOut: string[]): unknown {
  if (Array.isArray(value)) return value.map((item) => inCcusageOrder(item, leftOut))
  if (typeof value !== 'object' || value === null) return value
  const entries = Object.entries(value).filter(
    ([key, member]) => !(leftOut.includes(key) && typeof member === 'number'),
  )
  return Object.fromEntries(
    entries.sort(([a], [b]) => (a < b ? -1 : 1)).map(([key, member]) => [key, inCcusageOrder(member, leftOut)]),
  )
}

function passThroughJq(input: string, filter: string): void {
  // The space keeps a filter from passing for one of jq's flags.
  const { error, status } = spawnSync('jq', [` ${filter}`], { input, stdio: ['pipe', 'inherit', 'inherit'] })
  if (error && status === null) refuse('--jq needs the program jq, which was not found. Install it, or use --json.')
  if (status !== 0) process.exitCode = COULD_NOT_RUN
}
