// Control characters could move the cursor or retitle the window, and direction marks could reorder a row.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu
/** `JSON.stringify` escapes only those below a space. */
const UNESCAPED_IN_JSON = /[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g

/** Text from a transcript, made safe to show. */
export function plain(text: string): string {
  return text.replace(UNPRINTABLE, '\ufffd')
}

export function safeJson(value: object, indent = 0): string {
  return JSON.stringify(value, null, indent).replace(UNESCAPED_IN_JSON, jsonEscape)
}

function jsonEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
}

/** An error may quote a mistyped argument, which may be a database's URL. */
export function withoutPasswords(text: string): string {
  return text
    .replace(/(['"=]postgres(?:ql)?:\/+[^/:]*:).*@/gi, '$1***@')
    .replace(/(:\/+[^\s/:@]*:)\S*@/g, '$1***@')
    .replace(/(password=)[^\s&]+/gi, '$1***')
}
