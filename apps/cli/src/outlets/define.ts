import type { Command } from 'commander'
import { addCommand, withJson } from '../command/define.ts'

export function defineOutlets(program: Command): void {
  addCommand(program, 'mcp', 'serve cost, verdicts and diagnostics to an agent, on stdio', 'mcp')
    .option('--demo', 'use made-up data in place of yours')
    .action(async ({ demo }) => (await import('./bundles.ts')).loadBundle('mcp').serveMcp({ demo }))

  const outlet = addCommand(program, 'export', 'send requests to OpenTelemetry', 'export otlp --since 30d')
  withJson(addCommand(outlet, 'otlp', 'send each new request as a span, as OTEL_EXPORTER_OTLP_* direct', 'export otlp'))
    .option('--since <date>', 'leave out earlier requests, now and later; by default, send all history')
    .option('--dry-run', 'count, and send nothing')
    .action(async (flags) => (await import('./export.ts')).exportSpans(flags))
}
