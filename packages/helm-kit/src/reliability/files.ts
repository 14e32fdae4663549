import { parse as parseFileName } from 'node:path'
import { InterkitError } from '@interkit/stat-core'
import { readTextFile } from '@interkit/stat-core/internal/files'
import { type Check, ChecksReplySchema } from '../contract/smoke.ts'
import { isJsonObject, type Json } from '../contract/wire.ts'
import { snapshot } from '../inspect/snapshot.ts'
import { validate } from '../inspect/validate.ts'
import { type Journey, journeySchema } from './journey-schema.ts'

/** Their values are the app's data, which stays as typed. */
const DATA_KEYS = ['input', 'variants']
const KEYS_OF_SEVERAL_WORDS = new Map([
  ['waitms', 'wait_ms'],
  ['dependsonorder', 'depends_on_order'],
])

/**
 * The journeys in a YAML or JSON file: one, a list, or several documents. One without a name takes the file's.
 *
 * @example
 * const journeys = await readJourneys('journeys/buy-a-mug.yaml')
 */
export async function readJourneys(path: string): Promise<Journey[]> {
  const { name } = parseFileName(path)
  const journeys = await readItems(path, 'journeys')
  return journeys.map((journey, index) => {
    const subject = journeys.length === 1 ? path : `Journey ${index + 1} of ${path}`
    return validate(journeySchema(), isJsonObject(journey) ? { name, ...journey } : journey, subject)
  })
}

/**
 * The smoke checks in a YAML or JSON file: a list, or `{ checks: [...] }` as interhelm posts them.
 *
 * @example
 * await connect().smoke({ checks: await readChecks('checks.yaml') })
 */
export async function readChecks(path: string): Promise<Check[]> {
  return validate(ChecksReplySchema, { checks: await readItems(path, 'checks') }, path).checks
}

/** An earlier state for `before`, from a file that holds the output of `interkit diag state`, with or without `--json`. */
export function readSavedState(path: string): Json {
  const text = readTextFile(path)
  let saved: Json
  try {
    saved = JSON.parse(text)
  } catch (cause) {
    const message = `${path} is not JSON. Save the app's whole state in it, as JSON.`
    throw new InterkitError('INVALID_INPUT', message, { cause })
  }
  if (!isJsonObject(saved) || !('schemaVersion' in saved && 'truncated' in saved && 'value' in saved))
    return snapshot(saved)
  if (saved.path === null) return snapshot(saved.value)
  throw new InterkitError('INVALID_INPUT', `${path} holds only a part of the state. Save all of it, without a path.`)
}

async function readItems(path: string, listKey: string): Promise<unknown[]> {
  const { readDocuments } = await import('./yaml.ts')
  const items = readDocuments(path)
    .map(tidy)
    .flatMap((document) =>
      isJsonObject(document) && Object.keys(document).join() === listKey ? document[listKey] : document,
    )
    .filter((item) => item != null)
  if (items.length === 0) throw new InterkitError('INVALID_INPUT', `${path} has no ${listKey} in it.`)
  return items
}

/** Forgives what people type: other letter case, keys left blank, numbers in quotes, paths without brackets. */
function tidy(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(tidy)
  if (!isJsonObject(value)) return value
  const entries = Object.entries(value).flatMap(([typed, child]) => {
    const lower = typed.trim().toLowerCase()
    const key = KEYS_OF_SEVERAL_WORDS.get(lower.replace(/[-_ ]/g, '')) ?? lower
    if (child === null) return []
    if (DATA_KEYS.includes(key)) return [[key, child]]
    return [[key, typeof child === 'string' ? tidyText(key, child) : tidy(child)]]
  })
  return Object.fromEntries(entries)
}

function tidyText(key: string, text: string): unknown {
  if (key === 'changes' || key === 'ignore') return text.split(/\s*,\s*/)
  if (key === 'type') return text.trim().toLowerCase()
  return (key === 'steps' || key === 'wait_ms') && /^\d+$/.test(text) ? Number(text) : text
}
