// People type a metrics file by hand, in intertrack's words or ours. This maps their spellings to the schema's.

import { isDecimal, squeeze } from '@interkit/stat-core/internal'

const OLD_KEYS: Readonly<Record<string, string>> = { targetvalue: 'target', baselinevalue: 'baseline' }
const NUMBERS = ['target', 'baseline', 'min', 'max', 'cap', 'quantile']
const FLAGS = ['hasProducer', 'geometric', 'independent', 'pooled', 'advisory']

export function spellKey(key: string, keys: readonly string[]): string {
  const squeezed = squeeze(key)
  return keys.find((known) => squeeze(known) === squeezed || known === OLD_KEYS[squeezed]) ?? key
}

/** Takes a value as it was typed. What cannot be read stays text, for the schema to refuse. */
export function spellValue(key: string, typed: string): unknown {
  const text = typed.trim()
  const word = text.toLowerCase()
  if (/^(?:|~|null)$/.test(word)) return null
  if (NUMBERS.includes(key)) return word === 'none' ? null : isDecimal(text) ? Number(text) : text
  if (FLAGS.includes(key)) return /^(?:true|yes)$/.test(word) ? true : /^(?:false|no)$/.test(word) ? false : text
  if (key === 'direction') return word.replace(/[\s_-]is[\s_-]better$/, '')
  if (key === 'unit') return word
  if (key !== 'since') return text
  return text
    .toUpperCase()
    .replace(/^(\d{4})(?:[-/.](\d\d?)[-/.](\d\d?)|(\d\d)(\d\d))(?!\d)/, (_, year, m1, d1, m2, d2) =>
      [year, (m1 ?? m2).padStart(2, '0'), (d1 ?? d2).padStart(2, '0')].join('-'),
    )
    .replace(' ', 'T')
}
