import type { VerdictStatus } from '@interkit/track-core'
import type { PassRates } from '@interkit/track-core/store'
import { integer, percent } from '../../print/format.ts'
import type { Column } from '../../print/table.ts'
import { bad, caution, dim, good } from '../../print/terminal.ts'

export const STATUS_STYLES: Record<VerdictStatus, (text: string) => string> = {
  green: good,
  yellow: caution,
  red: bad,
  insufficient: dim,
  untargeted: dim,
}

export const PASS_RATE_COLUMNS: Column<PassRates>[] = [
  { title: 'k', cell: ({ k }) => integer(k) },
  { title: 'Tasks', cell: ({ tasks }) => integer(tasks) },
  { title: 'pass@k (any try)', cell: ({ passAtK }) => percent(passAtK) },
  { title: 'pass^k (every try)', cell: ({ passAllK }) => percent(passAllK) },
]
