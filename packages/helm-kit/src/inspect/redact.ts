import { CREDENTIAL_SHAPES } from '@interkit/stat-core/internal'

export const REDACTED = '[redacted]'

const SECRET_KEY =
  /passw(?:or)?d|passphrase|secret(?!ar)|credential|authorization|cookie|(?:api|access|private|signing|encryption)key|(?:token|jwt|bearer|sessionid|cardnumber|creditcard)(?:value|hash)?$|(?:db|smtp|mail|user|admin|auth)(?:pass|pwd)$|^(?:pwd|ssn|cvv|cvc|otp)$/

/** A number is a secret only where the key ends in a secret's name: not `passwordAttempts` or `costPerToken`. */
const SECRET_NUMBER_KEY =
  /(?:passw(?:or)?d|passphrase|secret|credential|authorization|cookie|key|(?<!per)token|jwt|bearer|pass|id|number|card|code|pin|seed|\d|value|hash|pwd|ssn|cvv|cvc|otp)$/

// Narrower than what the ledger removes: an app's state is asserted on, and `token: 3` in it is seldom a secret.
const SECRET_TEXT = new RegExp(
  [
    ...CREDENTIAL_SHAPES,
    /(?<=\bBearer )[\w.~+/=-]{8,}/,
    /(?<=uthorization"?: ?"?Basic )[\w+/=]+/,
    /(?<=(?:password|passwd|secret|token|api_?key|PASSWORD|SECRET|TOKEN|API_KEY)=)[^\s&;]+/,
    /(?<=(?:[pP]assword|[sS]ecret|[tT]oken|api_?[kK]ey)": ?")[^"]+/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
)

/** Most text has none of these, and looking for them is far cheaper than the look-behinds above. */
const MAY_HOLD_SECRET = /[-_=@"]|Bearer|Basic|eyJ|AIza|A[KS]IA/

const TOKEN_KIND = /^(?:in|out|total|prompt|completion|cache|reasoning|used|remaining|limit|max)\w{0,16}$/

const REMEMBERED_KEYS = 5000
const REMEMBERED_LENGTH = 100

/** Whether a value under one particular key is hidden. */
type Rule = (value: unknown) => boolean

/** Decides by its key whether a value is hidden. */
export type IsSecret = (key: string, value: unknown) => boolean

/** For a snapshot, whose secrets are gone already. */
export const noSecrets: IsSecret = () => false

/** Recognises the usual names of secrets and `extraKeys`, whatever their case and separators. */
export function secretKeys(extraKeys: readonly string[] = []): IsSecret {
  // Whoever writes `user.email` means the key `email`, and must not be left thinking that it is hidden.
  const extra = new Set(extraKeys.flatMap((key) => [key, key.slice(key.lastIndexOf('.') + 1)]).map(plain))
  // The same few keys come up in every row and every poll.
  const rules = new Map<string, Rule>()
  return (key, value) => {
    let rule = rules.get(key)
    if (!rule) {
      rule = ruleFor(plain(key), extra)
      if (rules.size < REMEMBERED_KEYS && key.length < REMEMBERED_LENGTH) rules.set(key, rule)
    }
    return rule(value)
  }
}

/** `hasPassword: true`, `token: null` and `inputTokens: 512` give nothing away, and are worth asserting on. */
function ruleFor(name: string, extra: ReadonlySet<string>): Rule {
  const isTelling: Rule = (value) => value !== null && typeof value !== 'boolean'
  if (extra.has(name)) return (value) => value !== null
  if (name.endsWith('tokens')) return (value) => isTelling(value) && typeof value !== 'number' && !isTokenCounts(value)
  if (!SECRET_KEY.test(name)) return () => false
  return SECRET_NUMBER_KEY.test(name) ? isTelling : (value) => isTelling(value) && typeof value !== 'number'
}

/** `{ input: 512, output: 64 }`, but not a table whose keys are the tokens. */
function isTokenCounts(value: unknown): boolean {
  return (
    Object.getPrototypeOf(value) === Object.prototype &&
    Object.entries(value as object).every(([key, count]) => typeof count === 'number' && TOKEN_KIND.test(key))
  )
}

/** Hides what looks like a credential inside a text. */
export function redactText(text: string): string {
  return MAY_HOLD_SECRET.test(text) ? text.replace(SECRET_TEXT, REDACTED) : text
}

/** What was thrown, short and without secrets or a stack. */
export function describeThrown(thrown: unknown): string {
  try {
    const message = (thrown as Partial<Error> | null | undefined)?.message
    return redactText(String(typeof message === 'string' ? message : thrown).slice(0, 2000)).slice(0, 1000)
  } catch {
    return 'a value that cannot be printed'
  }
}

function plain(key: string): string {
  return key.toLowerCase().replace(/[-_. ]/g, '')
}
