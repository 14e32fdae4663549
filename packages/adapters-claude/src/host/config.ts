import {
  type Budget,
  type BudgetLimits,
  createPriceBook,
  InterkitError,
  type Maker,
  type PriceBook,
  type ProjectNames,
  planFeeUsd,
  type RefreshedPrice,
} from '@interkit/stat-core'
import { readTextFileIfAny } from '@interkit/stat-core/internal/files'
import { ORIGINAL_SOURCE } from '@interkit/stat-core/internal/sources'
import { otherMakers } from '@interkit/stat-core/other-makers'
import type { ConfigFile } from './config-schema.ts'
import { STATUS_LINE_PARTS, type StatusLinePart } from './status-line-parts.ts'

/** `config.json`, checked and ready to use. */
export interface Config {
  /** Whether there is a file. Without one, everything has its default. */
  exists: boolean
  timezone: string | undefined
  /** From `subscriptionUsd`, else from `plan`. */
  subscriptionUsd: number | undefined
  /** Whose models that fee pays for, if the config says. A `plan` is always Anthropic's. */
  subscriptionMaker: Maker | undefined
  prices: PriceBook
  budgets: BudgetLimits
  /** Those for one project, model, source or tag. */
  narrowBudgets: { only: NonNullable<Budget['only']>; limits: BudgetLimits }[]
  statusLine: readonly StatusLinePart[]
  /** If it is there, background syncs export spans. The standard variables outrank its `endpoint`. */
  otlp: { endpoint?: string } | undefined
  /** The agents that budgets and the built-in metrics count, and that a push sends: Claude Code, and the `otherSources`. */
  sources: Record<'budgets' | 'metrics' | 'push', string[]>
  /** A regular expression that takes a bead from a branch's name. */
  beadPattern: string | undefined
  /** Names for projects, each with its folders, in which `~` is not yet expanded. */
  projects: ProjectNames
  /** Which way `claude reviewer-model` leans. */
  reviewer: 'economy' | 'quality'
  /** Where and how to push. `INTERKIT_TEAM_URL` outranks the file's `url`. */
  team: { url?: string; user?: string; machine?: string; details?: boolean }
}

interface ReadOptions {
  /** Checking a time zone starts `Intl`, which hooks have no time for. */
  checksTimezone?: boolean
  refreshed?: readonly RefreshedPrice[]
}

export async function readConfig(
  path: string,
  { checksTimezone = true, refreshed }: ReadOptions = {},
): Promise<Config> {
  const text = readTextFileIfAny(path, 'INVALID_CONFIG')
  try {
    const file = text === null ? null : text.trim() ? await parse(text) : {}
    if (checksTimezone && file?.timezone !== undefined && !isTimezone(file.timezone)) {
      throw new Error(`"timezone" must be a name such as "Europe/Berlin" or "UTC", not "${file.timezone}".`)
    }
    return configOf(file, refreshed)
  } catch (cause) {
    throw new InterkitError('INVALID_CONFIG', `${path}: ${cause instanceof Error ? cause.message : cause}`, { cause })
  }
}

export function configOf(file: ConfigFile | null, refreshed?: readonly RefreshedPrice[]): Config {
  const { timezone, plan, subscriptionUsd, beadPattern, reviewer = 'economy', team = {} } = file ?? {}
  const { projects: project, models: model, sources: source, tags: tag, ...budgets } = file?.budgets ?? {}
  const narrow = { project, model, source, tag }
  const planFee = plan === undefined ? undefined : planFeeUsd(plan)
  const prices = createPriceBook({ ...file, refreshed, tables: [otherMakers] })
  const sourcesFor = (use: keyof Config['sources']) => [ORIGINAL_SOURCE, file?.otherSources?.[use] ?? []].flat()
  return {
    exists: file !== null,
    timezone,
    subscriptionUsd: subscriptionUsd ?? planFee,
    subscriptionMaker: subscriptionUsd === undefined ? undefined : file?.subscriptionMaker,
    prices,
    budgets,
    narrowBudgets: (Object.keys(narrow) as (keyof typeof narrow)[]).flatMap((kind) =>
      Object.entries(narrow[kind] ?? {}).map(([name, limits]) => ({ only: { kind, name }, limits })),
    ),
    statusLine: file?.statusLine ?? STATUS_LINE_PARTS,
    otlp: file?.otlp,
    sources: { budgets: sourcesFor('budgets'), metrics: sourcesFor('metrics'), push: sourcesFor('push') },
    beadPattern,
    projects: file?.projects ?? {},
    reviewer,
    team,
  }
}

async function parse(text: string): Promise<ConfigFile> {
  const { checkConfig } = await import('./config-schema.ts')
  const result = checkConfig(parseJson(text))
  if ('problem' in result) throw new InterkitError('INVALID_CONFIG', result.problem)
  return result.config
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (cause) {
    const position = /at position (\d+)/.exec(String(cause))?.[1]
    const where = position === undefined ? '' : ` at line ${text.slice(0, Number(position)).split('\n').length}`
    throw new InterkitError(
      'INVALID_CONFIG',
      `It is not valid JSON${where}. Use straight double quotes, no comments and no comma before } or ].`,
    )
  }
}

export function isTimezone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en-US', { timeZone }))
  } catch {
    return false
  }
}
