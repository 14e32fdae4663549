import { createHash } from 'node:crypto'
import type { ParcelRows } from './outbox.ts'

const INDEXED = new Set(['id', 'key', 'sessionId', 'agentId', 'parentAgentId', 'link', 'metric', 'name', 'repository'])
/** Two of them must fit an index entry of 2,704 bytes. */
const MOST_INDEXED_BYTES = 1200
const KEPT_CHARACTERS = 200

/** Changes, in place, the text that PostgreSQL would refuse, since one such row would stop every later push. */
export function makeStorable(rows: ParcelRows): void {
  for (const row of Object.values(rows).flat() as Record<string, unknown>[]) {
    for (const key in row) {
      const value = row[key]
      if (typeof value !== 'string') continue
      const text = value.replaceAll('\0', '\ufffd')
      row[key] = INDEXED.has(key) && Buffer.byteLength(text) > MOST_INDEXED_BYTES ? shortened(text) : text
    }
  }
}

function shortened(text: string): string {
  return `${[...text].slice(0, KEPT_CHARACTERS).join('')}…${createHash('sha256').update(text).digest('hex')}`
}
