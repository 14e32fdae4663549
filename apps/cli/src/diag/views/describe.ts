import { join } from 'node:path'
import type { PagesReply, SchemaIndex } from '@interkit/helm-kit'
import type { AuditReport, Detection } from '@interkit/helm-kit/client'
import { bytes, count } from '../../print/format.ts'
import { plain } from '../../print/safe-text.ts'
import { bold, dim } from '../../print/terminal.ts'
import { aligned, coloured, statusLines } from './status.ts'

export function detectionView({ url, file, status, error }: Detection): string[] {
  return [
    ...(file === null ? [] : [plain(`${file} announces ${url}.`)]),
    status === null ? plain(error ?? '') : `The app at ${url} is ${coloured(status)}.`,
  ]
}

export function schemaView({ endpoints }: SchemaIndex): string[] {
  const rows = Object.entries(endpoints).map(([path, { method, description, params }]) =>
    [method, path, params ? `${description} (${params.join(', ')})` : description].map(plain),
  )
  return rows.length === 0 ? ['No endpoint matches.'] : aligned(rows)
}

export function codegenView({ folder, files }: { folder: string; files: { bytes: number }[] }): string[] {
  const size = bytes(files.reduce((sum, file) => sum + file.bytes, 0))
  return [plain(`Wrote ${count(files.length, 'file')} (${size}). Start from ${join(folder, 'index.ts')}.`)]
}

export function auditView({ level, isInPage, ladder, points, notProbed, nextStep }: AuditReport): string[] {
  return [
    bold(`Level ${level} of ${ladder.length}${isInPage ? ', for an app in a browser page' : ''}`),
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

export function pagesView({ pages }: PagesReply): string[] {
  if (pages.length === 0) return ['No page has joined.']
  return pages.map(({ id, url, title, visible }) => plain(`${id}  ${url}  ${title}${visible ? '' : ' (hidden)'}`))
}
