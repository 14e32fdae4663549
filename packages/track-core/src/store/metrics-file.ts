import { readTextFile } from '@interkit/stat-core/internal/files'
import type { MetricDefinition } from '../definition/definition.ts'

/**
 * Reads a `metrics.yaml`, ready for `define`. An error names the file, the line and the remedy.
 *
 * @example
 * await ledger.modules.track.define(await readMetricsFile('metrics.yaml'))
 */
export async function readMetricsFile(path: string): Promise<MetricDefinition[]> {
  const text = readTextFile(path, 'INVALID_CONFIG')
  return (await import('../definition/yaml.ts')).readMetricsYaml(text, path)
}
