// A line that changes or goes in a snapshot is a broken promise, unless old programs still compile and run.
// After an addition, `vitest run -u` writes them again.

import { dirname } from 'node:path'
import ts from 'typescript'
import { describe, expect, test } from 'vitest'
import { ENTRY_POINTS } from './entry-points.ts'
import { formatted, referencePage } from './reference.ts'
import RELEASED from './released-exports.json' with { type: 'json' }

const program = ts.createProgram(
  ENTRY_POINTS.map(({ types }) => types),
  { module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2023, types: [] },
)
const checker = program.getTypeChecker()
const printer = ts.createPrinter({ removeComments: true })

const resolved = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol)
const byName = (a, b) => (a.name < b.name ? -1 : 1)
const exportsOf = ({ types }) =>
  checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(types))).sort(byName)
const EXPORTED = new Set(ENTRY_POINTS.flatMap(exportsOf).map(resolved))

function textOf({ declarations }) {
  return declarations
    .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()))
    .map((text, index) =>
      ts.isVariableDeclaration(declarations[index]) ? `const ${text}` : text.replace(/^declare /, ''),
    )
    .join('\n')
    .replace(/(?<=\w)\$\d+\b/g, '')
}

/** The package's own types that the exports name, and that no entry point exports. */
function reachedFrom(symbols, folder) {
  const reached = new Set(symbols)
  function visit(node) {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node)
    const [declaration] = (symbol && resolved(symbol).declarations) || []
    const statement = declaration && ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration
    const isOwn =
      statement?.parent !== undefined &&
      ts.isSourceFile(statement.parent) &&
      statement.parent.fileName.startsWith(folder)
    if (isOwn && !EXPORTED.has(resolved(symbol))) reached.add(resolved(symbol))
    ts.forEachChild(node, visit)
  }
  for (const { declarations } of reached) declarations.forEach(visit)
  return [...reached].slice(symbols.length).sort(byName)
}

// Unlike a snapshot, this list is never written again: a release only adds to it.
test.each(Object.entries(RELEASED))('%s still exports all that was released', (name, released) => {
  const entryPoint = ENTRY_POINTS.find((each) => each.name === name)
  const exported = entryPoint ? exportsOf(entryPoint).map((symbol) => symbol.name) : []
  expect(released.filter((each) => !exported.includes(each))).toEqual([])
})

describe.each(ENTRY_POINTS)('$name', (entryPoint) => {
  const symbols = exportsOf(entryPoint).map(resolved)
  const reached = reachedFrom(symbols, dirname(entryPoint.types))
  const file = entryPoint.name.replace('@interkit/', '').replace('/', '.')

  test('exports what its snapshot says', async () => {
    const sections = [
      `// Exports: ${exportsOf(entryPoint)
        .map(({ name }) => name)
        .join(', ')}`,
      ...symbols.map(textOf),
    ]
    if (reached.length > 0) sections.push('// Named by those, and not exported', ...reached.map(textOf))
    await expect(`${sections.join('\n\n')}\n`).toMatchFileSnapshot(`snapshots/${file}.txt`)
  })

  test('has its page in the API reference', async () => {
    const page = `../../docs/api/${file}.md`
    await expect(formatted(referencePage(entryPoint.name, symbols, reached, checker))).toMatchFileSnapshot(page)
  })

  test('has a doc comment on each export', () => {
    expect(
      symbols.filter((symbol) => symbol.getDocumentationComment(checker).length === 0).map(({ name }) => name),
    ).toEqual([])
  })
})
