import { readFileSync, statSync } from 'node:fs'
import { createPriceBook, InterkitError, type PriceBook, planFeeUsd } from '@interkit/stat-core'
import type { ConfigFile } from './schema.ts'

/** `config.json`, checked and ready to use. */
export interface Config {
  /** Whether there is a file. Without one, everything has its default. */
  exists: boolean
  timezone: string | undefined
  /** From `subscriptionUsd`, else from `plan`. */
  subscriptionUsd: number | undefined
  prices: PriceBook
}

const MAX_BYTES = 1024 * 1024

export async function readConfig(path: string): Promise<Config> {
  try {
    const text = readText(path)
    const file = text?.trim() ? await parse(text) : {}
    if (file.timezone !== undefined) checkTimezone(file.timezone)
    const planFee = file.plan === undefined ? undefined : planFeeUsd(file.plan)
    return {
      exists: text !== null,
      timezone: file.timezone,
      subscriptionUsd: file.subscriptionUsd ?? planFee,
      prices: createPriceBook(file),
    }
  } catch (cause) {
    throw new InterkitError('INVALID_CONFIG', `${path}: ${cause instanceof Error ? cause.message : cause}`, { cause })
  }
}

function readText(path: string): string | null {
  let bytes: Buffer
  try {
    const stats = statSync(path)
    if (!stats.isFile()) throw new Error('It is not a file. Remove it, or put a JSON file in its place.')
    if (stats.size > MAX_BYTES)
      throw new Error('It is over 1 MB, which no config needs. Check that it is the right file.')
    bytes = readFileSync(path)
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException
    if (code === 'ENOENT' || code === 'ENOTDIR') return null
    throw code === undefined ? cause : new Error(`It cannot be read (${code}). Check its permissions.`)
  }
  // PowerShell saves UTF-16. The decoder drops a byte order mark.
  const mark = bytes.toString('hex', 0, 2)
  return new TextDecoder(mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8').decode(bytes)
}

async function parse(text: string): Promise<ConfigFile> {
  const { checkConfig } = await import('./schema.ts')
  const result = checkConfig(parseJson(text))
  if ('problem' in result) throw new Error(result.problem)
  return result.config
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (cause) {
    const position = /at position (\d+)/.exec(String(cause))?.[1]
    const where = position === undefined ? '' : ` at line ${text.slice(0, Number(position)).split('\n').length}`
    throw new Error(`It is not valid JSON${where}. Use straight double quotes, no comments and no comma before } or ].`)
  }
}

function checkTimezone(timeZone: string): void {
  try {
    new Intl.DateTimeFormat('en-US', { timeZone })
  } catch {
    throw new Error(`"timezone" must be a name such as "Europe/Berlin" or "UTC", not "${timeZone}".`)
  }
}
