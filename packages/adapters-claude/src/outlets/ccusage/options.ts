import { checkOptions } from '@interkit/stat-core/internal'
import * as v from 'valibot'
import { optional, optionalBoolean, optionalText } from '../../host/options.ts'

export const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'] as const
const SECTIONS = ['daily', 'weekly', 'monthly', 'session'] as const

export type Section = (typeof SECTIONS)[number]

/** ccusage's flags, under their own names. */
export interface CcusageOptions {
  report: Section | 'blocks'
  /** As `ccusage claude …`: Claude Code alone, in that form's shape. Blocks are always Claude Code's. */
  claude?: boolean
  since?: string
  until?: string
  timezone?: string
  order?: 'asc' | 'desc'
  /** So many days, weeks or months, the present one included. */
  last?: number
  instances?: boolean
  /** The name of a folder in Claude Code's `projects`. */
  project?: string
  startOfWeek?: (typeof WEEKDAYS)[number]
  /** A session's whole id. */
  id?: string
  byAgent?: boolean
  sections?: Section[]
  active?: boolean
  recent?: boolean
  tokenLimit?: number | 'max'
  /** In hours. */
  sessionLength?: number
}

const positive = v.pipe(v.number(), v.finite(), v.gtValue(0))

const OptionsSchema = v.pipe(
  v.object({
    report: v.picklist([...SECTIONS, 'blocks']),
    ...{ since: optionalText, until: optionalText, timezone: optionalText, project: optionalText, id: optionalText },
    ...{ claude: optionalBoolean, instances: optionalBoolean, byAgent: optionalBoolean },
    ...{ active: optionalBoolean, recent: optionalBoolean },
    order: optional(v.picklist(['asc', 'desc'])),
    last: optional(v.pipe(positive, v.integer(), v.maxValue(9999))),
    startOfWeek: optional(v.picklist(WEEKDAYS)),
    sections: optional(v.array(v.picklist(SECTIONS))),
    tokenLimit: optional(v.union([positive, v.literal('max')])),
    sessionLength: optional(v.pipe(positive, v.maxValue(10_000))),
  }),
  v.forward(
    v.check(({ last, since, until }) => !last || (since ?? until) === undefined, 'cannot go with a first or last day'),
    ['last'],
  ),
)

export function checkCcusageOptions(options: CcusageOptions): CcusageOptions {
  return checkOptions(OptionsSchema, options)
}
