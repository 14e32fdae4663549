export const REDACTED = '[redacted]'

const SECRET_KEY =
  /passw(?:or)?d|passphrase|secret(?!ar)|credential|authorization|cookie|(?:api|access|private|signing|encryption)key|(?:token|jwt|bearer|sessionid|cardnumber|creditcard)(?:value|hash)?$|^(?:pwd|ssn|cvv|cvc|otp)$/

// Each starts at a fixed word or a word's edge, and no two repeats overlap, so that none backtracks far.
const SECRET_TEXT = new RegExp(
  [
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\s\S]*/,
    /(?<=:\/\/[^\s:/@]{0,128}:)[^\s/]{1,256}(?=@)/,
    /(?<=\bBearer )[\w.~+/=-]{8,}/,
    /(?<=(?:password|passwd|secret|token|api_?key|PASSWORD|SECRET|TOKEN|API_KEY)=)[^\s&;]+/,
    /(?<=(?:[pP]assword|[sS]ecret|[tT]oken|api_?[kK]ey)": ?")[^"]+/,
    /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/,
    /\b(?:sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|npm_|AIza)[\w-]{16,}/,
    /\bA[KS]IA[A-Z\d]{16}\b/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
)

/** Most text has none of these, and looking for them is far cheaper than the look-behinds above. */
const MAY_HOLD_SECRET = /[-_=@"]|Bearer|eyJ|AIza|A[KS]IA/

const REMEMBERED_KEYS = 5000
const REMEMBERED_LENGTH = 100

/** Whether a value under one particular key is hidden. */
type Rule = (value: unknown) => boolean

/** Decides by its key whether a value is hidden. */
export type IsSecret = (key: string, value: unknown) => boolean

/** Recognises the usual names of secrets and `extraKeys`, whatever their case and separators. */
export function secretKeys(extraKeys: readonly string[] = []): IsSecret {
  const extra = new Set(extraKeys.map(plain))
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
  if (extra.has(name)) return () => true
  if (SECRET_KEY.test(name)) return isTelling
  return name.endsWith('tokens') ? (value) => isTelling(value) && typeof value !== 'number' : () => false
}

/** Hides what looks like a credential inside a text. */
export function redactText(text: string): string {
  return MAY_HOLD_SECRET.test(text) ? text.replace(SECRET_TEXT, REDACTED) : text
}

/** What was thrown, short and without secrets or a stack. */
export function describeThrown(thrown: unknown): string {
  try {
    return redactText(String(thrown instanceof Error ? thrown.message : thrown).slice(0, 2000)).slice(0, 1000)
  } catch {
    return 'a value that cannot be printed'
  }
}

function plain(key: string): string {
  return key.toLowerCase().replace(/[-_. ]/g, '')
}
