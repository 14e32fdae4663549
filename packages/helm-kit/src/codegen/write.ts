import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { InterkitError } from '@interkit/stat-core'
import type { DiagnosticsClient } from '../client/client.ts'
import { generateClient, HEADER } from './generate.ts'

/**
 * Writes a typed client for an app into `folder`: a small file for each endpoint, and an `index.ts` with a line for
 * each. It replaces what an earlier run wrote, and never touches another file.
 *
 * @example
 * await writeClient(connect(), 'scripts/app')
 */
export async function writeClient(app: DiagnosticsClient, folder: string): Promise<{ name: string; bytes: number }[]> {
  const files = Object.entries(await generateClient(app))
  try {
    mkdirSync(folder, { recursive: true })
    const present = readdirSync(folder, { withFileTypes: true })
    const earlier = present.filter(
      (entry) =>
        entry.isFile() &&
        entry.name.endsWith('.ts') &&
        readFileSync(join(folder, entry.name), 'utf8').startsWith(HEADER),
    )
    const inTheWay = present.find(
      (entry) => !earlier.includes(entry) && files.some(([name]) => name === entry.name.toLowerCase()),
    )
    if (inTheWay) throw new Error(`${inTheWay.name} is there, and was not generated`)

    for (const { name } of earlier) rmSync(join(folder, name))
    for (const [name, source] of files) writeFileSync(join(folder, name), source, { flag: 'wx' })
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException
    const advice = `Cannot write the client to ${folder}: ${code ?? message}. Choose another folder.`
    throw new InterkitError('NOT_WRITABLE', advice, { cause })
  }
  return files.map(([name, source]) => ({ name, bytes: Buffer.byteLength(source) }))
}
