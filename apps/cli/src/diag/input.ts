import type { Action, Json } from '@interkit/helm-kit'
import { type ConnectOptions, connect, type DiagnosticsClient, readSavedState } from '@interkit/helm-kit/client'
import { InterkitError } from '@interkit/stat-core'
import type { ActionFlags, AppFlags } from './flags.ts'

const WORD = /(?:[^\s"']|"(?:[^"\\]|\\.)*"|'[^']*'|["'])+/g

export function optionsOf({ url, page, timeout }: AppFlags): ConnectOptions {
  return { url, page, timeoutMs: timeout }
}

export function appOf(flags: AppFlags): DiagnosticsClient {
  return connect(optionsOf(flags))
}

/** Splits at spaces, except inside quotes, which stay. */
export function wordsOf(text: string): string[] {
  return text.match(WORD) ?? []
}

export function unquoted(word: string): string {
  return /^(?:"[^"]*"|'[^']*')$/.test(word) ? word.slice(1, -1) : word
}

/** A control's input: JSON, or `key=value` pairs, whose values are JSON where they can be and text otherwise. */
export function parseInput(words: readonly string[]): Json | undefined {
  if (words.length === 0) return undefined
  const whole = parseJson(words.join(' '))
  if (whole !== undefined) return whole
  const pairs = words.map((word) => {
    const [, key, value = ''] = /^([\w.-]+)=(.*)$/s.exec(word) ?? []
    if (key === undefined) {
      const forms = `JSON, as in '{"sku":"mug"}', or pairs, as in sku=mug quantity=2`
      throw new InterkitError('INVALID_INPUT', `Cannot read the input ${word.slice(0, 80)}. Give ${forms}.`)
    }
    const json = parseJson(value)
    return [key, json === undefined ? unquoted(value) : json]
  })
  return Object.fromEntries(pairs)
}

export function actionOf({ control, input, steps, before }: ActionFlags): Action & { before?: Json } {
  if (input !== undefined && control === undefined)
    throw new InterkitError('INVALID_INPUT', '--input is for a control. Name one with --control.')
  return {
    control,
    steps,
    input: parseInput(wordsOf(input ?? '')),
    before: before === undefined ? undefined : readSavedState(before),
  }
}

function parseJson(text: string): Json | undefined {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}
