import type { HealthReply } from '@interkit/helm-kit'
import { plain } from '../../print/safe-text.ts'
import { caution } from '../../print/style.ts'
import { coloured, statusLines } from './status.ts'
import { metric } from './value.ts'

interface Health extends Omit<HealthReply, 'faults'> {
  faults: { name: string; expiresAt: string }[]
}

export function healthView({ status, subsystems, faults, build }: Health): string[] {
  const rows = Object.entries(subsystems).map(([name, { status, details }]) => {
    const figures = Object.entries(details).map(
      ([key, value]) => `${key}=${typeof value === 'string' ? value : metric(value)}`,
    )
    return [status, name, figures.join(' ')] as const
  })
  return [
    `The app is ${coloured(status)}${build === undefined ? '' : ` (build ${plain(build)})`}.`,
    ...statusLines(rows).map((line) => `  ${line}`),
    ...faults.map(({ name, expiresAt }) => caution(plain(`The fault ${name} is in force until ${expiresAt}.`))),
  ]
}
