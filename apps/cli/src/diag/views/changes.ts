import type { ControlReply, DiffReply } from '@interkit/helm-kit'
import type { Sighting } from '@interkit/helm-kit/client'
import { plain } from '../../print/safe-text.ts'
import { caution, dim } from '../../print/terminal.ts'
import { aligned, coloured } from './status.ts'
import { briefJson, jsonLines } from './value.ts'

const MAYBE_MORE = 'There may be more: the state is too large to compare in full.'

export function changesView({ before, after, deltas, truncated }: DiffReply): string[] {
  const rows = Object.entries(deltas).map(([path, delta]) => {
    const [from, to] = [before, after].map((side) => (Object.hasOwn(side, path) ? briefJson(side[path]) : undefined))
    const values = [from, to].filter((text) => text !== undefined).join(' → ')
    return [plain(path), values, delta.includes('→') ? '' : dim(plain(delta))]
  })
  if (truncated) return [...aligned(rows), caution(MAYBE_MORE)]
  return rows.length === 0 ? ['Nothing changed.'] : aligned(rows)
}

export function controlView({ result, changes, warning }: ControlReply): string[] {
  const [first, ...rest] = jsonLines(result)
  return [...(result === null ? [] : [`Result: ${first}`, ...rest]), ...(warning ? [] : changesView(changes))]
}

export function deltaLines(deltas: Record<string, string>, indent: number): string[] {
  return aligned(Object.entries(deltas).map((cells) => cells.map(plain))).map((line) => ' '.repeat(indent) + line)
}

export function sightingView({ time, status, changes, truncated, error }: Sighting): string[] {
  return [
    `${dim(new Date(time).toLocaleTimeString('sv-SE'))}  ${coloured(status)}${error ? `  ${plain(error)}` : ''}`,
    ...deltaLines(changes, 2),
    ...(truncated ? [`  ${caution(MAYBE_MORE)}`] : []),
  ]
}
