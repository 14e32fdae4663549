import { createPriceBook, InterkitError, type PriceBook, planFeeUsd } from '@interkit/stat-core'
import { readTextFileIfAny } from '@interkit/stat-core/journal'
import type { ConfigFile } from './schema.ts'

/** `config.json`, checked and ready to use. */
export interface Config {
  /** Whether there is a file. Without one, everything has its default. */
  exists: boolean
  timezone: string | undefined
  /** From `subscriptionUsd`, else from `plan`. */
  subscriptionUsd: number | undefined
  prices: PriceBook
  /** Which way `claude reviewer-model` leans. */
  reviewer: 'economy' | 'quality'
}

export async function readConfig(path: string): Promise<Config> {
  const text = readTextFileIfAny(path, 'INVALID_CONFIG')
  try {
    const file = text?.trim() ? await parse(text) : {}
    if (file.timezone !== undefined) checkTimezone(file.timezone)
    const planFee = file.plan === undefined ? undefined : planFeeUsd(file.plan)
    return {
      exists: text !== null,
      timezone: file.timezone,
      subscriptionUsd: file.subscriptionUsd ?? planFee,
      reviewer: file.reviewer ?? 'economy',
      prices: createPriceBook(file),
    }
  } catch (cause) {
    throw new InterkitError('INVALID_CONFIG', `${path}: ${cause instanceof Error ? cause.message : cause}`, { cause })
  }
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
