import type { TagGrouping } from '../../model/tags.ts'

/** The ways to group any ledger's usage. A block is one of Claude's five-hour windows. */
export const GROUPINGS = [
  'day',
  'week',
  'month',
  'block',
  'source',
  'session',
  'project',
  'worktree',
  'branch',
  'pr',
  'model',
  'lane',
  'agent',
  'skill',
  'mcp-server',
  'bead',
  'phase',
] as const

export const TEAM_GROUPINGS = ['user', 'machine'] as const

/** One of `GROUPINGS`, a tag as `tag:customer`, or for a team's database `user` or `machine`. */
export type Grouping = (typeof GROUPINGS)[number] | TagGrouping | (typeof TEAM_GROUPINGS)[number]
