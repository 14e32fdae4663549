import { isMap, isScalar, isSeq } from 'yaml'
import type { MetricDefinition } from './definition.ts'
import { checkDefinition, definitionSchema } from './schema.ts'
import { spellKey, spellValue } from './spelling.ts'
import { parseYaml } from './yaml-document.ts'

const MAX_METRICS = 1000
const MAX_MERGE_DEPTH = 8
const EXAMPLE = 'Start with "metrics:" and list each metric below it, from a line "  - name: pass_rate".'

interface Field {
  key: unknown
  value: unknown
}

export function readMetricsYaml(text: string, source: string): MetricDefinition[] {
  const { contents, resolve, refuseAt } = parseYaml(text, source)
  const keys = Object.keys(definitionSchema().entries)
  const textOf = (node: unknown) => (isScalar(node) ? String(node.value ?? '') : '')

  /** With YAML's `<<: *defaults` merged in. */
  function fieldsOf(node: unknown, depth = 0): Map<string, Field> {
    const map = resolve(node)
    if (!isMap(map)) return refuseAt(node, `A metric is a set of "key: value" lines. ${EXAMPLE}`)
    if (depth > MAX_MERGE_DEPTH)
      return refuseAt(node, `"<<" is nested over ${MAX_MERGE_DEPTH} deep. Write the keys out.`)
    const own = new Map<string, Field>()
    for (const field of map.items) {
      const key = spellKey(textOf(field.key), keys)
      if (own.has(key)) refuseAt(field.key, `"${key}" is there twice. Remove one, or start a new metric with "- ".`)
      own.set(key, field)
    }
    const defaults = own.get('<<')
    own.delete('<<')
    return new Map([...(defaults ? fieldsOf(defaults.value, depth + 1) : []), ...own])
  }

  function definitionOf(node: unknown): MetricDefinition {
    const fields = fieldsOf(node)
    const entries = [...fields].map(([key, field]) => {
      const value = resolve(field.value)
      if (value === undefined) refuseAt(field.value, 'This "*" names no anchor. If it is text, put it in quotes.')
      return [key, value === null || isScalar(value) ? spellValue(key, textOf(value)) : value]
    })
    const result = checkDefinition(Object.fromEntries(entries))
    if ('definition' in result) return result.definition
    const { key, message } = result.problem
    return refuseAt(fields.get(key)?.key ?? node, `"${key}" ${message}.`)
  }

  const lists = isMap(contents)
    ? contents.items.filter(({ key }) => spellKey(textOf(key), ['metrics']) === 'metrics')
    : []
  if (lists.length > 1) refuseAt(lists[1]?.key, '"metrics" is there twice. Join the two lists.')
  const list = resolve(lists[0]?.value)
  if (!isSeq(list)) return refuseAt(lists[0]?.key, `There is no list of metrics. ${EXAMPLE}`)
  if (list.items.length > MAX_METRICS)
    refuseAt(list.items[MAX_METRICS], `A file holds up to ${MAX_METRICS} metrics. Split it.`)

  const names = new Set<string>()
  return list.items.map((node) => {
    const definition = definitionOf(node)
    if (names.has(definition.name)) refuseAt(node, `"${definition.name}" is defined twice. Remove one.`)
    names.add(definition.name)
    return definition
  })
}
