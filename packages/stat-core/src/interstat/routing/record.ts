import { appendToJournal, newEntryId } from '../../journal/append.ts'
import { type Environment, interkitHome, journalFolder } from '../../journal/home.ts'
import { howToAllowWriting } from '../../support/sandbox.ts'
import { ROUTING_TOPIC, type RoutingDecision, readDecision } from './decision.ts'

const INVALID = 'A decision is "accept", "escalate" or "cloud", and its amounts are finite numbers from 0.'

/**
 * Adds a local-or-cloud decision to the journal in `INTERKIT_HOME`. It opens no database and never throws.
 *
 * @example
 * recordRoutingDecision({
 *   decision: 'accept',
 *   confidence: 0.91,
 *   localModel: 'local:small-8b',
 *   cloudModel: 'claude-haiku-4-5',
 *   cloudCostUsd: 0.02,
 * }) // { ok: true }
 */
export function recordRoutingDecision(
  decision: RoutingDecision,
  { env = process.env }: { env?: Environment } = {},
): { ok: true } | { ok: false; reason: string } {
  try {
    const entry = readDecision({ ...decision, id: newEntryId(), at: Date.now() })
    if (entry === null) return { ok: false, reason: INVALID }
    appendToJournal(journalFolder(interkitHome(env)), ROUTING_TOPIC, [entry])
    return { ok: true }
  } catch (cause) {
    const { message, syscall } = cause as NodeJS.ErrnoException
    return { ok: false, reason: syscall ? `${message}. ${howToAllowWriting(interkitHome(env))}` : message }
  }
}
