import type { ASTNode } from '@marcbachmann/cel-js'
import { isJsonObject, type Json } from '../contract/wire.ts'
import { formatPath, type Step } from './path.ts'
import { childrenOf, isById, isHas, LOOPS, literalOf } from './reads.ts'
import { isPlaceholder } from './snapshot.ts'

/** A value that an expression may reach. */
interface Reached {
  readonly value: Json | undefined
  /** A link in place of a path, because a loop reaches thousands and this runs on the expression's time. */
  readonly from?: { readonly parent: Reached; readonly step: Step }
}

type Variables = ReadonlyMap<string, Reached[]>

/**
 * Says which placeholder an expression would take for the value behind it, as `password != ''` would with `[redacted]`.
 * Asking whether the value is there, with `has()` or against `null`, gets a true answer and is allowed.
 */
export function findUnseen(ast: ASTNode, scope: Json): string | undefined {
  let found: Reached | undefined
  const use = (reached: Reached[]) => {
    found ??= reached.find(({ value }) => isPlaceholder(value))
    return reached
  }

  /** What `node` may stand for. Placeholders that it reads on the way there end up in `found`. */
  function reach(node: ASTNode, variables: Variables): Reached[] {
    const inner = (child: ASTNode) => reach(child, variables)
    if (node.op === 'id') return variables.get(node.args) ?? member({ value: scope }, node.args)
    if (node.op === '.') return use(inner(node.args[0])).flatMap((parent) => member(parent, node.args[1]))
    if (node.op === '[]') {
      const [collection, key] = node.args
      use(inner(key))
      const isExact = key.op === 'value' && collection.op !== 'rcall'
      return use(inner(collection)).flatMap((parent) => (isExact ? member(parent, String(key.args)) : members(parent)))
    }
    if (isById(node)) {
      const [, list, [key]] = node.args
      if (key) use(inner(key))
      const id = literalOf(key)
      const items = use(inner(list)).flatMap(members)
      return items.filter(({ value }) => id === undefined || (isJsonObject(value) && value.id === id))
    }
    if (node.op === 'rcall' && LOOPS.includes(node.args[0])) {
      const [name, collection, [variable, ...body]] = node.args
      const lists = use(inner(collection)).filter(({ value }) => Array.isArray(value))
      const bound = variable?.op === 'id' ? new Map(variables).set(variable.args, lists.flatMap(members)) : variables
      for (const part of body) use(reach(part, bound))
      return name === 'filter' ? lists : []
    }
    const operands = childrenOf(node).flatMap(inner)
    use(
      asksIfPresent(node)
        ? operands.filter(({ value }) => isPlaceholder(value) && value.startsWith('[threw'))
        : operands,
    )
    return []
  }

  use(reach(ast, new Map()))
  return (
    found &&
    `${formatPath(pathTo(found))} is shown as ${found.value}, so its value cannot be tested. Have the app report a flag or a count about it.`
  )
}

function asksIfPresent(node: ASTNode): boolean {
  if (node.op === 'call') return isHas(node)
  return (node.op === '==' || node.op === '!=') && node.args.some(({ op, args }) => op === 'value' && args === null)
}

function member(parent: Reached, key: string): Reached[] {
  const { value } = parent
  if (Array.isArray(value)) return [{ value: value[Number(key)], from: { parent, step: Number(key) } }]
  return isJsonObject(value) && Object.hasOwn(value, key) ? [{ value: value[key], from: { parent, step: key } }] : []
}

function members(parent: Reached): Reached[] {
  const { value } = parent
  if (Array.isArray(value)) return value.map((item, step) => ({ value: item, from: { parent, step } }))
  return isJsonObject(value) ? Object.keys(value).flatMap((key) => member(parent, key)) : []
}

function pathTo({ from }: Reached): Step[] {
  return from ? [...pathTo(from.parent), from.step] : []
}
