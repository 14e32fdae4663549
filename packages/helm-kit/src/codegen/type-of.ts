type Schema = Record<string, unknown>

const MAX_DEPTH = 16
const SIMPLE_TYPES = new Map([
  ['string', 'string'],
  ['number', 'number'],
  ['integer', 'number'],
  ['boolean', 'boolean'],
  ['null', 'null'],
])

/**
 * The TypeScript type of a JSON Schema. The schema comes from a server, so its text only ever lands in a string
 * literal or a comment. What cannot be expressed, a `$ref` included, is `unknown`.
 */
export function typeOf(schema: unknown, depth = 0): string {
  if (!isSchema(schema) || depth > MAX_DEPTH) return 'unknown'
  const nested = (part: unknown) => typeOf(part, depth + 1)
  const choices = schema.anyOf ?? schema.oneOf

  if ('const' in schema) return literal(schema.const)
  if (Array.isArray(schema.enum)) return union(schema.enum.map(literal))
  if (Array.isArray(choices)) return union(choices.map(nested))
  if (Array.isArray(schema.allOf)) return schema.allOf.map((part) => `(${nested(part)})`).join(' & ') || 'unknown'
  if (Array.isArray(schema.type)) return union(schema.type.map((type) => nested({ ...schema, type })))
  if (schema.type === 'array') {
    const members = schema.prefixItems ?? schema.items
    return Array.isArray(members) ? `[${members.map(nested).join(', ')}]` : `Array<${nested(members)}>`
  }
  if (schema.type === 'object') return objectType(schema, depth)
  return SIMPLE_TYPES.get(String(schema.type)) ?? 'unknown'
}

/** A doc comment that its text cannot end. */
export function docComment(text: string): string {
  return `/** ${text
    .replace(/[\p{C}\s]+/gu, ' ')
    .replaceAll('*/', '* /')
    .trim()} */`
}

export function literal(value: unknown): string {
  if (typeof value === 'object' && value !== null) return 'unknown'
  return JSON.stringify(value).replace(/[\u2028\u2029]/g, (character) => `\\u${character.charCodeAt(0).toString(16)}`)
}

function objectType({ properties, required, additionalProperties }: Schema, depth: number): string {
  const entries = isSchema(properties) ? Object.entries(properties) : []
  if (entries.length === 0) return `Record<string, ${typeOf(additionalProperties, depth + 1)}>`

  const lines = entries.flatMap(([name, property]) => {
    const key = /^[a-z_$][\w$]*$/i.test(name) ? name : literal(name)
    const mark = Array.isArray(required) && required.includes(name) ? '' : '?'
    const member = `${key}${mark}: ${typeOf(property, depth + 1)}`
    return isSchema(property) && typeof property.description === 'string'
      ? [docComment(property.description), member]
      : [member]
  })
  return `{\n${lines.join('\n').replace(/^/gm, '  ')}\n}`
}

function union(members: string[]): string {
  return [...new Set(members)].join(' | ') || 'never'
}

function isSchema(value: unknown): value is Schema {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
