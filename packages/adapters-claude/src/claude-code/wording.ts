import type { Budget, Spend } from '@interkit/stat-core'

const MAX_LABEL_LENGTH = 40

/** Someone else's text, made safe to show. */
export function harmless(text: string): string {
  // Not by Unicode class: compiling one takes a hook several milliseconds.
  return text.replace(/[^ -~\u00a0-\u2027\u202f-\u2065\u206a-\uffff]/g, '\ufffd')
}

/** Harmless, and short. */
export function label(text: string): string {
  const safe = harmless(text)
  return safe.length > MAX_LABEL_LENGTH ? `${safe.slice(0, MAX_LABEL_LENGTH - 1)}…` : safe
}

/** A `+` marks a lower bound. */
export function dollars({ costUsd, unpricedRequests }: Omit<Spend, 'tokens'>, isPartial = false): string {
  const amount = costUsd > 0 && costUsd < 0.005 ? costUsd.toPrecision(2) : costUsd.toFixed(2)
  return `$${amount}${unpricedRequests > 0 || isPartial ? '+' : ''}`
}

/** Rounded down, so that 100% means that it is used up. */
export function percentUsed({ share }: Budget): string {
  return `${Math.floor(share * 100 + 1e-9)}%`
}
