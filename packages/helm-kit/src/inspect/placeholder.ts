import { REDACTED } from './redact.ts'

export const CIRCULAR = '[circular]'

const PLACEHOLDER = /^\[(?:circular|\d+ bytes|opaque \S*|threw: .*)\]$/s

/** Whether a value of a snapshot only stands for something that it does not show. */
export function isPlaceholder(value: unknown): value is string {
  return value === REDACTED || (typeof value === 'string' && PLACEHOLDER.test(value))
}
