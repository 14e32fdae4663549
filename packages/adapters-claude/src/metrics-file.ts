import { InterkitError } from '@interkit/stat-core'
import type { MetricDefinition } from '@interkit/track-core'
import { readText } from './text-file.ts'

/** Reads a `metrics.yaml`, ready for `track.define`. */
export async function readMetricsFile(path: string): Promise<MetricDefinition[]> {
  const { parseMetrics } = await import('@interkit/track-core/store')
  return parseMetrics(textOf(path), path)
}

function textOf(path: string): string {
  try {
    const text = readText(path)
    if (text === null) throw new Error('There is no such file. Give the path of a metrics.yaml.')
    return text
  } catch (cause) {
    throw new InterkitError('INVALID_CONFIG', `${path}: ${(cause as Error).message}`, { cause })
  }
}
