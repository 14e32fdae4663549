import * as v from 'valibot'
import { tagIn } from '../../model/tags.ts'
import { sumMeasures, toUsage, type Usage } from '../../pricing/usage.ts'
import { InterkitError } from '../../support/error.ts'
import { checkOptions } from '../../support/options.ts'
import { coverageAndGapsIn, type Gaps } from '../gaps.ts'
import { type Coverage, type Filter, namesSchema, type Scope } from '../scope.ts'
import { PLAN_MAKER, paidBy, requestsBeyond } from '../subscription.ts'
import { allBlocks, type OpenBlock, openBlockAmong } from './blocks.ts'
import { GROUPINGS, type Grouping, TEAM_GROUPINGS } from './groupings.ts'
import { type Group, groupUsage, regroup } from './groups.ts'

/** Which requests to add up, and what to group them by. */
export interface UsageOptions extends Filter {
  /** One grouping, or several, such as `['month', 'project']`. By default, `day`. */
  by?: Grouping | readonly Grouping[]
}

/** One group's usage. The key is `null` for requests that belong to none. */
export interface UsageReportRow extends Usage {
  /** A day, a week's Monday, a month, a block's start or a name. `null` is none. */
  key: string | null
}

/** Tokens and dollars by group. The rows always add up to `totals`. */
export interface UsageReport extends Gaps, Coverage {
  /** The first of `groupings`, which each row's `key` belongs to. */
  by: Grouping
  groupings: Grouping[]
  timezone: string
  /** They add up to `totals`. `keys` has one for each grouping, and they sort in that order: times ascend, and names go dearest first. */
  rows: (UsageReportRow & { keys: (string | null)[] })[]
  totals: Usage
  /** Only by block. */
  openBlock?: OpenBlock | null
  /** Only by block: those that no Claude plan pays for, which the rows and `totals` leave out. */
  requestsOutsidePlan?: number
}

export async function usageIn(asked: Scope, options?: UsageOptions): Promise<UsageReport> {
  const groupings = readGroupings(options, asked.history.isTeam)
  const blockAt = groupings.indexOf('block')
  const scope = blockAt < 0 ? asked : await paidBy(PLAN_MAKER, asked)
  const blocks = blockAt < 0 ? [] : await allBlocks(scope)
  const groups = await groupUsage(scope, groupings, blocks)
  const totals = sumMeasures(groups)
  const byBlock = () => regroup(groups, ({ keys }) => keys[blockAt] ?? null)
  return {
    by: groupings[0] as Grouping,
    groupings,
    timezone: scope.calendar.timezone,
    rows: groups.map((group) => ({ key: group.key, keys: group.keys, ...toUsage(group) })),
    totals: toUsage(totals),
    ...(await coverageAndGapsIn(scope, totals)),
    ...(blockAt >= 0 && {
      openBlock: await openBlockAmong(byBlock(), blocks, scope),
      requestsOutsidePlan: await requestsBeyond(totals.requests, asked),
    }),
  }
}

export function toRow(group: Group): UsageReportRow {
  return { key: group.key, ...toUsage(group) }
}

function readGroupings(options: UsageOptions | undefined, isTeam: boolean): Grouping[] {
  const { by } = checkOptions(v.object({ by: v.nullish(namesSchema(), 'day') }), options)
  const groupings = [by]
    .flat()
    .join()
    .split(',')
    .flatMap((name) => name.trim() || []) as Grouping[]
  if (groupings.length === 0) refuse('The "by" option names no grouping. Give one, such as day.')
  const known = [...GROUPINGS, ...TEAM_GROUPINGS, 'tag:<name>']
  for (const [index, name] of groupings.entries()) {
    if (tagIn(name) === null && !known.includes(name))
      refuse(`Usage cannot be grouped by "${name}". Use one of ${known.join(', ')}.`)
    if (groupings.indexOf(name) < index) refuse(`The "by" option names "${name}" twice. Give each grouping once.`)
    if (!isTeam && (name === 'user' || name === 'machine'))
      refuse(`Only a team's database knows each request's ${name}. Name one with the "db" option.`)
  }
  return groupings
}

function refuse(message: string): never {
  throw new InterkitError('INVALID_INPUT', message)
}
