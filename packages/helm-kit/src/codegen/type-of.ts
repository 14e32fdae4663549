// json-schema-to-typescript does this too, but brings 29 MB into each app, and its current version needs Node 22.

type Schema = Record<string, unknown>

const MAX_DEPTH = 16
const SIMPLE_TYPES = new Map([
  ['string', 'string'],
  ['number', 'number'],
  ['integer', 'number'],
  ['boolean', 'boolean'],
  ['null', 'null'],
])

/** The name of the type that a `$ref` leads to. `isMember`: it stands in a list or an object, and so may be circular. */
type Follow = (ref: string, depth: number, isMember: boolean) => string

/** Declares a JSON Schema as the type `name`, and each part that it refers to as `name2`, `name3` and so on. */
export function declareType(name: string, root: Schema): string {
  const names = new Map<unknown, string>([[root, name]])
  const bodies = new Map<unknown, string | undefined>()

  function declare(schema: unknown, depth: number): void {
    if (!bodies.has(schema)) bodies.set(schema, undefined).set(schema, typeOf(schema, follow, depth))
  }

  function follow(ref: string, depth: number, isMember: boolean): string {
    const target = resolve(root, ref)
    if (!isSchema(target)) return 'unknown'
    if (!names.has(target)) names.set(target, `${name}${names.size + 1}`)
    if (!isMember) declare(target, depth + 1)
    // `type A = A | string` does not compile.
    return isMember || bodies.get(target) !== undefined ? (names.get(target) as string) : 'unknown'
  }

  for (const schema of names.keys()) declare(schema, 0)
  return [...names].map(([schema, alias]) => `export type ${alias} = ${bodies.get(schema)}`).join('\n\n')
}

/** Only within the document: nothing that a server names is fetched. */
function resolve(root: Schema, ref: string): unknown {
  const [start, ...keys] = ref.split('/').map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'))
  const child = (parent: unknown, key: string) =>
    isSchema(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined
  return start === '#' ? keys.reduce(child, root) : undefined
}

/** The schema comes from a server, so its text only lands in a string or a comment. What has no type is `unknown`. */
function typeOf(schema: unknown, follow: Follow, depth: number): string {
  if (!isSchema(schema) || depth > MAX_DEPTH) return 'unknown'
  const nested = (part: unknown) => typeOf(part, follow, depth + 1)
  const member = (part: unknown) => typeOf(part, (ref, depth) => follow(ref, depth, true), depth + 1)
  const choices = schema.anyOf ?? schema.oneOf

  if (typeof schema.$ref === 'string') return follow(schema.$ref, depth, false)
  if ('const' in schema) return literal(schema.const)
  if (Array.isArray(schema.enum)) return union(schema.enum.map(literal))
  if (Array.isArray(choices)) return union(choices.map(nested))
  if (Array.isArray(schema.allOf)) return schema.allOf.map((part) => `(${nested(part)})`).join(' & ') || 'unknown'
  if (Array.isArray(schema.type)) return union(schema.type.map((type) => nested({ ...schema, type })))
  if (schema.type === 'array') return listType(schema, member)
  if (schema.type === 'object') return objectType(schema, member)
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

function listType(
  { prefixItems, items, additionalItems, minItems }: Schema,
  member: (part: unknown) => string,
): string {
  const [fixed, rest] = prefixItems === undefined ? [items, additionalItems] : [prefixItems, items]
  if (!Array.isArray(fixed)) return `Array<${member(items)}>`
  const types = fixed.map((part, index) => (index >= Number(minItems) ? `(${member(part)})?` : member(part)))
  return `[${[...types, ...(isSchema(rest) ? [`...(${member(rest)})[]`] : [])].join(', ')}]`
}

function objectType({ properties, required, additionalProperties }: Schema, member: (part: unknown) => string): string {
  const entries = isSchema(properties) ? Object.entries(properties) : []
  // Unlike `Record`, an index signature may refer to its own type.
  if (entries.length === 0) return `{ [key: string]: ${member(additionalProperties)} }`

  const lines = entries.flatMap(([name, property]) => {
    const key = /^[a-z_$][\w$]*$/i.test(name) ? name : literal(name)
    const mark = Array.isArray(required) && required.includes(name) ? '' : '?'
    const line = `${key}${mark}: ${member(property)}`
    return isSchema(property) && typeof property.description === 'string'
      ? [docComment(property.description), line]
      : [line]
  })
  return `{\n${lines.join('\n').replace(/^/gm, '  ')}\n}`
}

function union(members: string[]): string {
  return [...new Set(members)].join(' | ') || 'never'
}

function isSchema(value: unknown): value is Schema {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
