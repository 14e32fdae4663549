import { CREDENTIAL_SHAPES, CREDENTIAL_STARTS } from './credentials.ts'

const HIDDEN = '[secret]'

// A secret that starts before the cut must be seen whole to be recognised.
const LOOKAHEAD = 200

const SECRETS: readonly (readonly [pattern: RegExp, replacement: string])[] = [
  ...CREDENTIAL_SHAPES.map((shape) => [new RegExp(shape, 'g'), HIDDEN] as const),
  [/\b((?:Bearer|Authorization:\s*(?:Basic|token))\s+)[\w.~+/=-]{8,}/gi, `$1${HIDDEN}`],
  [
    /((?:password|passwd|secret|token|credentials?|(?:api|access|secret|private)[_-]?key)["']?\s*[=:]\s*)(?:"[^"]*"?|'[^']*'?|[^\s&]+)/gi,
    `$1${HIDDEN}`,
  ],
  [/(--(?:password|secret|token|api-key)\s+)\S+/gi, `$1${HIDDEN}`],
]

/** Nearly every text is a path with none of these, and looking for them is far cheaper than the patterns. */
const MAY_HOLD_SECRET = new RegExp(String.raw`[\s=:]|${CREDENTIAL_STARTS.source}`)

/** The start of a text with well-known kinds of secret removed: all that the ledger keeps of anyone's words. */
export function excerpt(value: unknown, maxLength: number): string | null {
  if (typeof value !== 'string' || value === '') return null
  let text = value.slice(0, maxLength + LOOKAHEAD)
  if (MAY_HOLD_SECRET.test(text)) {
    for (const [pattern, replacement] of SECRETS) text = text.replace(pattern, replacement)
  }
  return text.length > maxLength ? text.slice(0, maxLength).replace(/[\ud800-\udbff]$/, '') : text
}
