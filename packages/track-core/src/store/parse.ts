import type { MetricDefinition } from '../definition/definition.ts'

/** Reads the text of a `metrics.yaml`. An error names `source`, the line and the remedy. */
export async function parseMetrics(text: string, source = 'metrics.yaml'): Promise<MetricDefinition[]> {
  return (await import('../definition/yaml.ts')).readMetricsYaml(text, source)
}
