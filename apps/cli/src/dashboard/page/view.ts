import type { Choice } from './choice.ts'
import type { PageData } from './data.ts'
import type { Row } from './slice.ts'

/** What every section is drawn from. */
export interface View {
  data: PageData
  choice: Choice
  /** Whether the choice leaves anything out. */
  isNarrowed: boolean
  allRows: Row[]
  /** Those that the choice covers. */
  rows: Row[]
  projectName(project: string | null): string
}
