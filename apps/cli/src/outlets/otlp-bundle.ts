import { DiagLogLevel, diag } from '@opentelemetry/api'

export { exportOtlp } from '@interkit/adapters-claude/otlp'

/** OpenTelemetry tells only its own log, one for the whole process, of spans that a collector took and threw away. */
export function onRejection(tell: (spans: number, reason: string) => void): void {
  function warn(message: string, details?: unknown): void {
    if (!message.includes('Partial Success')) return
    const { rejectedSpans, errorMessage } = JSON.parse(String(details))
    if (Number(rejectedSpans) > 0) tell(Number(rejectedSpans), String(errorMessage || 'it gave no reason'))
  }
  const quiet = () => {}
  diag.setLogger({ warn, error: quiet, info: quiet, debug: quiet, verbose: quiet }, DiagLogLevel.WARN)
}
