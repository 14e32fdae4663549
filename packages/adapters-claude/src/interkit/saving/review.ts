// Noting a change of settings, and later checking what it saved.

import { InterkitError } from '@interkit/stat-core'
import { DAY, groupBy, MINUTE, sumOf } from '@interkit/stat-core/internal'
import type { Ledger, Uptake, WhatifOptions } from '@interkit/stat-core/ledger'
import type { Interval } from '@interkit/stat-core/statistics'
import type { Interkit } from '../parts.ts'
import { COST_PER_PROMPT } from '../session-metrics.ts'
import type { Adoption, adoptionsModule } from './adoptions.ts'

/** The change, as for `whatif`. Its prediction comes from the history before it. */
export interface AdoptOptions extends WhatifOptions {
  /** When it was made, written as for `since`. By default, now. */
  at?: string | Date
}

/** The changes that were made together, against what has happened since. */
export interface Review {
  at: string
  changes: (Adoption & Uptake)[]
  /** In percent of the cost of a prompt: 20 is a fifth less. */
  predictedPercent: number
  /** From the prompts before to those since, up to the next change. `null` if either has none. */
  realisedPercent: number | null
  /** Around that. It holds however often it is looked at, and is approximate. */
  interval: Interval
  verdict: 'better' | 'worse' | 'undecided'
  before: ReviewedPeriod
  after: ReviewedPeriod
  /** How much longer it should take to decide, at the pace so far. `null` if it is decided, or no wait would. */
  wait: { sessions: number; days: number | null } | null
}

/** What a prompt cost on one side of a change. */
export interface ReviewedPeriod {
  sessions: number
  prompts: number
  costPerPromptUsd: number | null
}

const ONE_SITTING = 60 * MINUTE

export async function adopt(parts: Interkit, options: AdoptOptions = {}): Promise<Adoption[]> {
  const { adoptions } = modulesOf(parts)
  const { at: given = new Date(), ...whatif } = options
  const at = await adoptions.timeOf(given)
  if (parts.source === 'machine' && at.getTime() > Date.now() + DAY)
    throw new InterkitError('INVALID_INPUT', 'The "at" option is in the future. Note the change once you have made it.')
  const { levers, actualUsd, isSearch } = await parts.ledger.whatif({ ...whatif, until: whatif.until ?? at })
  if (isSearch)
    throw new InterkitError(
      'INVALID_INPUT',
      'Say what you changed, as with the "compactAt", "cache" or "useModel" option.',
    )
  if (actualUsd === 0)
    throw new InterkitError('NOT_FOUND', 'There is no cost before that time to predict from. Check the filters.')
  const notedAt = new Date().toISOString()
  const adopted = levers.map(
    ({ title, setting, savedUsd, monthly, aloneUsd, mayAffectQuality, assumptions, ...change }) => ({
      at: at.toISOString(),
      notedAt,
      change,
      title,
      setting,
      predictedPercent: (100 * savedUsd) / actualUsd,
      predictedMonthlyUsd: monthly?.savedUsd ?? null,
      project: options.project,
      source: options.source,
    }),
  )
  await adoptions.add(adopted)
  return adopted
}

export async function undoAdoption(parts: Interkit): Promise<Adoption[]> {
  const { adoptions } = modulesOf(parts)
  const all = await adoptions.list()
  const last = all
    .map(({ notedAt }) => notedAt)
    .sort()
    .at(-1)
  if (last === undefined) throw new InterkitError('NOT_FOUND', 'No change is noted, so there is none to take back.')
  await adoptions.remove(last)
  return all.filter(({ notedAt }) => notedAt === last)
}

/** Changes that are judged together. */
interface Round extends Pick<Adoption, 'at' | 'project' | 'source'> {
  adoptions: Adoption[]
}

export async function review(parts: Interkit): Promise<Review[]> {
  const all = await modulesOf(parts).adoptions.list()
  const rounds = await roundsOf(parts, all)
  const reviews: Review[] = []
  for (const round of rounds) {
    const { at, project, source, adoptions } = round
    const others = rounds.filter((other) => mayOverlap(other, round)).map((other) => other.at)
    const [since, until] = [others.findLast((time) => time < at), others.find((time) => time > at)]
    const changes = []
    for (const adoption of adoptions) {
      const { change } = adoption
      const next = all.find((other) => other.at > adoption.at && replaces(other, adoption))
      const window = { project, source, since, until: next?.at }
      changes.push({ ...adoption, ...(await parts.ledger.uptake({ ...window, change, at: new Date(adoption.at) })) })
    }
    const outcome = await realised(parts, at, { project, source, since, until })
    reviews.push({ at, changes, predictedPercent: predictedOf(adoptions), ...outcome })
  }
  return reviews
}

/** Nothing could tell apart changes that are made in one sitting, or with no work between them. */
async function roundsOf({ ledger }: Interkit, all: readonly Adoption[]): Promise<Round[]> {
  const rounds: Round[] = []
  for (const adoption of all) {
    const { at, project, source } = adoption
    const last = rounds.findLast((round) => round.project === project && String(round.source) === String(source))
    const isTogether =
      last !== undefined &&
      (Date.parse(at) - Date.parse(last.at) <= ONE_SITTING ||
        (await ledger.usage({ project, source, since: last.at, until: at })).totals.requests === 0)
    if (!isTogether) rounds.push({ at, project, source, adoptions: [adoption] })
    else if (!last.adoptions.some((one) => replaces(one, adoption) && one.change.value === adoption.change.value))
      last.adoptions = [...last.adoptions.filter((one) => !replaces(adoption, one)), adoption]
  }
  return rounds
}

function mayOverlap(a: Pick<Adoption, 'project' | 'source'>, b: typeof a): boolean {
  const isShared = (key: 'project' | 'source') => !a[key] || !b[key] || String(a[key]) === String(b[key])
  return isShared('project') && isShared('source')
}

/** Whether the first sets the same thing wherever the second does. */
function replaces(wider: Adoption, other: Adoption): boolean {
  const [target, narrower] = [wider.change.for, other.change.for]
  const reaches =
    target === narrower || target === 'all' || (target === 'subagents' && !/^(?:all|main)$/.test(narrower))
  return wider.change.key === other.change.key && reaches && mayOverlap(wider, other)
}

/** Each note saves its share of what the others leave. */
function predictedOf(adoptions: readonly Adoption[]): number {
  return [...groupBy(adoptions, ({ notedAt }) => notedAt).values()].reduce(
    (saved, own) => saved + (1 - saved / 100) * sumOf(own, ({ predictedPercent }) => predictedPercent),
    0,
  )
}

async function realised({ track }: Interkit, at: string, filter: WhatifOptions) {
  const { base, changes } = await track.compare(COST_PER_PROMPT.name, { ...filter, at })
  const { group, verdict, percent, percentInterval, samplesNeeded } = changes[0] as (typeof changes)[number]
  const periodOf = ({ samples, observations, estimate }: typeof base) => ({
    sessions: samples,
    prompts: observations,
    costPerPromptUsd: estimate,
  })
  const saving = (change: number | null) => (change === null ? null : 0 - change)
  const daysSoFar = (Date.now() - Date.parse(at)) / DAY
  const hasPace = group.samples > 0 && daysSoFar >= 1
  return {
    realisedPercent: saving(percent),
    interval: { lower: saving(percentInterval.upper), upper: saving(percentInterval.lower) },
    verdict,
    before: periodOf(base),
    after: periodOf(group),
    wait:
      samplesNeeded === null || filter.until !== undefined
        ? null
        : { sessions: samplesNeeded, days: hasPace ? (samplesNeeded * daysSoFar) / group.samples : null },
  }
}

function modulesOf({ source, ledger }: Interkit) {
  if (source === 'team')
    throw new InterkitError('INVALID_INPUT', `Changes are noted in this machine's ledger. Leave out the "db" option.`)
  return (ledger as unknown as Ledger<[typeof adoptionsModule]>).modules
}
