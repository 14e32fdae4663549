import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Locations } from './locations.ts'
import { fileNameOf } from './state-files.ts'

/** Deletes what hooks remember that has one of these texts in its name or content. All of it may be lost at any time. */
export function removeStateNaming({ state }: Locations, texts: readonly string[]): void {
  if (texts.length === 0 || !existsSync(state)) return
  const spellings = [...new Set(texts)].flatMap((text) => [fileNameOf(text), JSON.stringify(text).slice(1, -1)])
  const mention = new RegExp(spellings.map((text) => text.replace(/[^\w-]/g, '\\$&')).join('|'))
  for (const name of readdirSync(state, { recursive: true, encoding: 'utf8' })) {
    const path = join(state, name)
    try {
      if (statSync(path).isFile() && (mention.test(name) || mention.test(readFileSync(path, 'utf8')))) rmSync(path)
    } catch (cause) {
      // A hook may replace its file at any moment.
      if ((cause as NodeJS.ErrnoException).code !== 'ENOENT') throw cause
    }
  }
}
