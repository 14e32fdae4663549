/** Every way to group usage. A block is one of Claude's five-hour windows. */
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
] as const

export type Grouping = (typeof GROUPINGS)[number]
