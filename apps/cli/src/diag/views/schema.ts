import { join } from 'node:path'
import type { SchemaIndex } from '@interkit/helm-kit'
import { bytes, count } from '../../print/format.ts'
import { plain } from '../../print/safe-text.ts'
import { aligned } from './status.ts'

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
