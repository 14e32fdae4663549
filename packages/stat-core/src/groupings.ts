/** Every way to group usage. A block is one of Claude's five-hour windows. Only a team's database has users and machines. */
export const GROUPINGS = [
  'day',
  'week',
  'month',
  'block',
  'session',
  'project',
  'branch',
  'model',
  'lane',
  'agent',
  'skill',
  'bead',
  'phase',
  'user',
  'machine',
] as const

/** What the rows of a usage report stand for. */
export type Grouping = (typeof GROUPINGS)[number]
