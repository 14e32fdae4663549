import type { Json } from '@interkit/helm-kit'
import { safeJson } from '../../print/safe-text.ts'
import { shorten } from '../../print/text.ts'

const LINE_WIDTH = 100
const BRIEF_WIDTH = 60

/** Valid JSON that is safe to show. What fits in a line stays on one, which saves an agent tokens. */
export function jsonLines(value: unknown): string[] {
  const flat = safeJson(value)
  if (flat.length <= LINE_WIDTH || typeof value !== 'object' || value === null) return [flat]
  const entries = Object.entries(value)
  const members = entries.flatMap(([key, member], index) => {
    const label = Array.isArray(value) ? '' : `${safeJson(key)}: `
    const text = label + jsonLines(member).join('\n') + (index < entries.length - 1 ? ',' : '')
    return text.split('\n').map((line) => `  ${line}`)
  })
  return Array.isArray(value) ? ['[', ...members, ']'] : ['{', ...members, '}']
}

export function briefJson(value: Json | undefined): string {
  return value === undefined ? '' : shorten(safeJson(value), BRIEF_WIDTH)
}
