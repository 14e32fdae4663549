import type { JourneyReport } from '@interkit/helm-kit/client'
import { plain } from '../../print/safe-text.ts'
import { deltaLines } from './changes.ts'
import { coloured } from './status.ts'

const INDENT = 8

/** What changed is shown only for a step that failed, so that a pass costs few tokens. */
export function journeysView({ journeys }: { journeys: JourneyReport[] }): string[] {
  return journeys.flatMap(({ name, passed, steps }) => [
    `${coloured(passed ? 'pass' : 'fail')}  ${plain(name)}`,
    ...steps.flatMap(({ name, status, detail, changes }) => [
      `  ${coloured(status)}  ${plain(name)}`,
      ...(detail === undefined ? [] : [' '.repeat(INDENT) + plain(detail), ...deltaLines(changes, INDENT)]),
    ]),
  ])
}
