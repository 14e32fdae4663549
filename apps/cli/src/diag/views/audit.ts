import type { AuditReport } from '@interkit/helm-kit/client'
import { bold, dim } from '../../print/style.ts'
import { statusLines } from './status.ts'

export function auditView({ level, ladder, points, notProbed, nextStep }: AuditReport): string[] {
  return [
    bold(`Level ${level} of ${ladder.length}`),
    ...statusLines(ladder.map(({ rating, level, name, evidence }) => [rating, `${level} ${name}`, evidence])),
    '',
    ...statusLines(points.map(({ status, priority, name, evidence }) => [status, `${priority} ${name}`, evidence])),
    '',
    dim('Not probed, so check them in the source:'),
    ...notProbed.map((line) => dim(`  ${line}`)),
    '',
    `${bold('Next:')} ${nextStep}`,
  ]
}
