import { InterkitError } from '@interkit/stat-core/journal'

const MAX_BYTES = 65_536
const MAX_DEPTH = 64

/** A context as JSON text. Throws if it has no such form, or is past a limit. */
export function contextText(context: unknown): string | null {
  if (context === undefined || context === null) return null
  const text = stringify(context)
  const bytes = Buffer.byteLength(text)
  if (bytes > MAX_BYTES) {
    throw new InterkitError(
      'INVALID_INPUT',
      `The context is ${bytes} bytes of JSON, over the limit of ${MAX_BYTES}. Keep labels in it, not content.`,
    )
  }
  if (text.length > 2 * MAX_DEPTH && depthOf(text) > MAX_DEPTH) {
    throw new InterkitError('INVALID_INPUT', `The context is nested more than ${MAX_DEPTH} deep. Flatten it.`)
  }
  return text
}

function stringify(context: unknown): string {
  let text: string | undefined
  try {
    text = JSON.stringify(context)
  } catch (cause) {
    const why = /circular/.test(String(cause)) ? 'is circular' : `cannot be written as JSON (${cause})`
    throw new InterkitError('INVALID_INPUT', `The context ${why}. Pass plain data.`)
  }
  if (text?.[0] !== '{')
    throw new InterkitError('INVALID_INPUT', 'The context must be an object, such as {"variant":"b"}.')
  return text
}

function depthOf(json: string): number {
  let depth = 0
  let deepest = 0
  let isInText = false
  for (let index = 0; index < json.length; index++) {
    const character = json[index]
    if (character === '\\') index++
    else if (character === '"') isInText = !isInText
    else if (isInText) continue
    else if (character === '{' || character === '[') deepest = Math.max(deepest, ++depth)
    else if (character === '}' || character === ']') depth--
  }
  return deepest
}
