import type { ASTNode } from '@marcbachmann/cel-js'
import type { Step } from './path.ts'

/** What an expression refers to, found without evaluating it. */
export interface Reads {
  /** The paths whose values it uses. */
  readonly paths: Step[][]
  /** The paths that it tests with `has()` or `in`, and so expects may be absent. */
  readonly optional: Step[][]
  /** The paths that it reads from a loop's variable, as they would be for the list's first item. */
  readonly itemPaths: Step[][]
  readonly functions: string[]
  /** The names of CEL's types that it mentions, such as `map`. */
  readonly types: string[]
  loops: number
  sums: number
}

/** Each variable in scope, with the path of its list where that is a plain path. */
type LoopVariables = ReadonlyMap<Step | undefined, Step[] | undefined>

export const LOOPS = ['all', 'exists', 'exists_one', 'map', 'filter']
/** What `[id=` and `has(` are rewritten to. They are as long, so that an error's position still holds. */
export const BY_ID = 'id'
export const HAS_PATH = 'HAS'
const TYPE_NAMES = ['bool', 'bytes', 'double', 'int', 'list', 'map', 'null_type', 'string', 'type', 'uint']

export function readsOf(ast: ASTNode): Reads {
  const reads: Reads = { paths: [], optional: [], itemPaths: [], functions: [], types: [], loops: 0, sums: 0 }

  function visit(node: ASTNode, bound: LoopVariables): void {
    const path = pathOf(node)
    if (path) {
      const list = bound.get(path[0])
      if (list) reads.itemPaths.push([...list, 0, ...path.slice(1)])
      if (bound.has(path[0])) return
      if (TYPE_NAMES.includes(String(path[0]))) reads.types.push(String(path[0]))
      else reads.paths.push(path)
      return
    }
    if (node.op === '+') reads.sums++
    if (node.op === 'in') {
      const member = extend(pathOf(node.args[1]), node.args[0])
      if (member) reads.optional.push(member)
    }
    if (node.op === 'call' || node.op === 'rcall') reads.functions.push(node.args[0])
    if (isHas(node)) {
      const [tested] = childrenOf(node).map(pathOf)
      if (tested) return void reads.optional.push(tested)
    }
    if (node.op === 'rcall' && LOOPS.includes(node.args[0])) {
      const [, items, [variable, ...body]] = node.args
      reads.loops++
      visit(items, bound)
      const inner = variable?.op === 'id' ? new Map(bound).set(variable.args, pathOf(items)) : bound
      for (const part of body) visit(part, inner)
      return
    }
    for (const child of childrenOf(node)) visit(child, bound)
  }

  visit(ast, new Map())
  return reads
}

function pathOf(node: ASTNode): Step[] | undefined {
  if (node.op === 'id') return [node.args]
  if (node.op === '[]') return extend(pathOf(node.args[0]), node.args[1])
  if (isById(node)) {
    const id = literalOf(node.args[2][0])
    return id === undefined ? undefined : pathOf(node.args[1])?.concat({ id })
  }
  return node.op === '.' ? pathOf(node.args[0])?.concat(node.args[1]) : undefined
}

function extend(parent: Step[] | undefined, key: ASTNode): Step[] | undefined {
  const step = literalOf(key)
  return step === undefined ? undefined : parent?.concat(step)
}

export function literalOf(node: ASTNode | undefined): string | number | undefined {
  if (node?.op !== 'value') return undefined
  if (typeof node.args === 'bigint') return Number(node.args)
  return typeof node.args === 'string' ? node.args : undefined
}

export function isById(
  node: ASTNode,
): node is Extract<ASTNode, { op: 'rcall' }> & { args: [typeof BY_ID, ...unknown[]] } {
  return node.op === 'rcall' && node.args[0] === BY_ID
}

export function isHas(node: ASTNode): boolean {
  return node.op === 'call' && (node.args[0] === 'has' || node.args[0] === HAS_PATH)
}

export function childrenOf(node: ASTNode): ASTNode[] {
  if (node.op === 'value') return []
  return [node.args].flat(3).filter((part): part is ASTNode => typeof part === 'object')
}
