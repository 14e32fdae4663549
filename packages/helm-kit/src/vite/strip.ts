// A bundler keeps a definition even where the function that takes it is empty, since a schema's call may have side effects.

export const BROWSER_ENTRY = '@interkit/helm-kit/browser'

/** The few parts of an ESTree node that are read. */
interface Node {
  type?: string
  end: number
  name?: string
  value?: unknown
  source?: Node
  local?: Node
  callee?: Node
  object?: Node
  property?: Node
  specifiers?: Node[]
  body?: Node[]
}

/** Blanks each call's arguments. Every other character keeps its place, so that source maps hold. */
export function withoutDiagnostics(code: string, program: unknown): string {
  const imports =
    (program as Node).body?.filter(
      ({ type, source }) => type === 'ImportDeclaration' && source?.value === BROWSER_ENTRY,
    ) ?? []
  const names = imports.flatMap(({ specifiers = [] }) => specifiers.map(({ local }) => local?.name))
  // After a dynamic import, the function is known by its own name.
  const isExposing = ({ name, object, property }: Node) =>
    names.includes(name ?? object?.name ?? '') || (name ?? property?.name) === 'exposeDiagnostics'
  let stripped = code
  function visit(node: Node): void {
    const { type, callee, end } = node
    if (type === 'CallExpression' && callee !== undefined && isExposing(callee)) {
      const open = code.indexOf('(', callee.end) + 1
      stripped = stripped.slice(0, open) + code.slice(open, end - 1).replace(/[^\n]/g, ' ') + stripped.slice(end - 1)
      return
    }
    for (const child of Object.values(node)) if (typeof child === 'object' && child !== null) visit(child)
  }
  visit(program as Node)
  return stripped
}
