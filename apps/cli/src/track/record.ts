import { isDecimal } from '@interkit/stat-core/internal'
import { judge, type ObservationResult, readVerdict, recordObservation } from '@interkit/track-core'
import type { JsonFlag } from '../command/options.ts'
import { printJson, warn } from '../print/terminal.ts'

interface Flags extends JsonFlag {
  session?: string
  bead?: string
  context?: string
  id?: string
}

export function record(metric: string, value: string, flags: Flags): void {
  const result = recordTyped(metric, value, flags)
  if (!result.ok) warn(`interkit: Not recorded. ${result.message}`)
  else if (isOutOfBounds(metric, Number(value)))
    warn(
      `interkit: ${value} is outside the bounds of ${metric}. If it is a mistake: interkit track retract ${result.id}`,
    )
  if (flags.json) printJson(result)
}

function isOutOfBounds(metric: string, value: number): boolean {
  const definition = readVerdict(metric)?.definition
  return definition != null && judge(definition, [{ value }]).outOfRange > 0
}

function recordTyped(metric: string, value: string, { session, bead, context, id }: Flags): ObservationResult {
  const refuse = (message: string): ObservationResult => ({ ok: false, reason: 'invalid', message })
  if (!isDecimal(value.trim()))
    return refuse(`"${value}" is not a number. Write it as 1, 0.85 or 1500, with no unit or comma.`)
  let labels: object | undefined
  try {
    labels = context?.trim() ? JSON.parse(context) : undefined
  } catch {
    return refuse(`The context is not valid JSON. Write it as '{"variant":"b"}'.`)
  }
  return recordObservation({ metric, value: Number(value), sessionId: session, beadId: bead, context: labels, id })
}
