import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { judge } from '../index.ts'
import { readMetricsYaml } from './yaml.ts'

const read = (text) => readMetricsYaml(text, 'metrics.yaml')
const withLines = (...lines) =>
  ['metrics:', '  - name: a', '    direction: higher', ...lines.map((line) => `    ${line}`)].join('\n')

test("reads intertrack's format, with or without a description", () => {
  const text = `# comment
metrics:
  - name: savings
    feature: 1.10
    plugin: interflux
    unit: percentage
    direction: higher_is_better
    target: 0.10
    description: "Tokens: saved"
  - { name: notes, feature: F1, plugin: interknow, unit: count, direction: lower, target: null }`
  expect(read(text)).toEqual([
    {
      name: 'savings',
      feature: '1.10',
      plugin: 'interflux',
      unit: 'percentage',
      direction: 'higher',
      target: 0.1,
      description: 'Tokens: saved',
    },
    { name: 'notes', feature: 'F1', plugin: 'interknow', unit: 'count', direction: 'lower', target: null },
  ])
})

test.each([
  ['CRLF and a BOM', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['CR alone', (text) => text.replaceAll('\n', '\r')],
  ['other letter case', (text) => text.replace(/metrics|target|higher|true|ms/g, (word) => word.toUpperCase())],
  ['numbers in quotes', (text) => text.replace('0.8', '"0.80"')],
  ["the database's key", (text) => text.replace('target', 'target_value')],
  ['yes for true', (text) => text.replace('true', 'yes')],
  ['a date with slashes', (text) => text.replace('2026-06-01', '2026/6/1')],
  ['a date without marks', (text) => text.replace('2026-06-01', '20260601')],
  ['shared defaults', (text) => `shared: &shared { unit: ms, target: 5 }\n${text.replace('unit: ms', '<<: *shared')}`],
])('%s changes nothing', (_, respell) => {
  expect(read(respell(withLines('target: 0.8', 'unit: ms', 'independent: true', 'since: 2026-06-01')))).toEqual([
    { name: 'a', direction: 'higher', target: 0.8, unit: 'ms', independent: true, since: '2026-06-01' },
  ])
})

test.each([
  [withLines('traget: 1'), /line 4: "traget" is not a key. The ones here are name, direction, target/],
  [withLines('target: 80%'), /line 4: "target" must be a plain number, such as 0.8/],
  [withLines('target: 0,8'), /line 4: "target" must be a plain number/],
  [withLines('target: [1]'), /line 4: "target" must be a plain number/],
  [withLines('max: 1', 'target: 80'), /line 5: "target" must lie between min and max. A percentage is a fraction/],
  [withLines('min: 1', 'max: 1'), /line 5: "max" must be above min/],
  [withLines('target: 9', 'cap: 9'), /line 5: "cap" must be above the target/],
  [withLines('quantile: 95'), /line 4: "quantile" must lie between 0 and 1: p95 is 0.95/],
  [withLines('quantile: 0.9', 'cap: 3'), /line 4: .*Choose one/],
  [withLines('unit: furlongs'), /line 4: "unit" must be one of ratio, percentage/],
  [withLines('since: 7d'), /line 4: "since" must be a date such as 2026-06-01/],
  [withLines('since: 01/02/2026'), /line 4: "since" must be a date/],
  [withLines('since: 2026-02-30'), /line 4: "since" must be a date/],
  [withLines('target: 1', 'Target: 2'), /line 5: "target" is there twice/],
  [withLines('target: 1', 'target: 2'), /line 5: "target" is there twice. Remove one, or start a new metric/],
  [withLines('description: a: b'), /line 4: This is not valid YAML.*in quotes/],
  [withLines('description: *bold'), /line 4: .*names no anchor/],
  [`${withLines()}\n  - name: a\n    direction: lower`, /line 4: "a" is defined twice/],
  ['metrics:\n\t- name: a', /line 2: .*Indent with spaces/],
  ['metrics:\n  - name: a\n    direction: up', /line 3: "direction" must be higher or lower/],
  ['metrics:\n  - name: a\n    target: 1', /line 2: "direction" is missing. Add higher or lower/],
  ['metrics:\n  - direction: lower', /line 2: "name" is missing/],
  ['metrics:\n  - a', /line 2: A metric is a set of "key: value" lines/],
  ['metrics:\n  - &self\n    <<: *self', /line 3: "<<" is nested over 8 deep/],
  ['', /line 1: There is no list of metrics. Start with "metrics:"/],
  [`metrics: ${'['.repeat(20_000)}`, /line 1: This is not valid YAML/],
  [`metrics:\n${'  - {}\n'.repeat(1001)}`, /line 1002: A file holds up to 1000 metrics/],
])('names the line and the remedy, case %#', (text, message) => {
  expect(() => read(text)).toThrow(
    expect.objectContaining({ code: 'INVALID_CONFIG', message: expect.stringMatching(message) }),
  )
})

test('the example pack has twelve metrics, each saying that it has no producer', () => {
  const pack = read(readFileSync(new URL('../../examples/intertrack-metrics.yaml', import.meta.url), 'utf8'))
  expect(pack.map((metric) => judge(metric, []).reason.includes('no producer'))).toEqual(Array(12).fill(true))
})
