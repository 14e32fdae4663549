import type { HealthReply, Json } from '@interkit/helm-kit'
import { compact } from '../../print/format.ts'
import { plain } from '../../print/safe-text.ts'
import { caution } from '../../print/terminal.ts'
import { coloured, statusLines } from './status.ts'
import { briefJson } from './value.ts'

interface Health extends Omit<HealthReply, 'faults'> {
  faults: { name: string; expiresAt: string }[]
}

export function healthView({ status, subsystems, faults, build }: Health): string[] {
  const rows = Object.entries(subsystems).map(([name, { status, details }]) => {
    const figures = Object.entries(details).map(
      ([key, value]) => `${key}=${typeof value === 'string' ? value : detail(value)}`,
    )
    return [status, name, figures.join(' ')] as const
  })
  return [
    `The app is ${coloured(status)}${build === undefined ? '' : ` (build ${plain(build)})`}.`,
    ...statusLines(rows).map((line) => `  ${line}`),
    ...faults.map(({ name, expiresAt }) => caution(plain(`The fault ${name} is in force until ${expiresAt}.`))),
  ]
}

/** A detail of health, for a glance: `1.23M`. */
function detail(value: Json): string {
  if (typeof value !== 'number' || Math.abs(value) < 10_000) return briefJson(value)
  return (value < 0 ? '-' : '') + compact(Math.abs(value))
}
