// Writes an entry point's page of docs/api from the doc comments in its declarations.

import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import ts from 'typescript'

const fenced = (code) => `\`\`\`ts\n${code}\n\`\`\``

function entryOf(symbol, checker) {
  const tags = symbol.getJsDocTags(checker)
  const tagged = (name) => tags.filter((tag) => tag.name === name).map(({ text }) => ts.displayPartsToString(text))
  const declarations = symbol.declarations.map(
    (node) => `${ts.isVariableDeclaration(node) ? 'const ' : ''}${node.getText().replace(/^declare /, '')}`,
  )
  return [
    `### ${symbol.name}`,
    ts.displayPartsToString(symbol.getDocumentationComment(checker)),
    ...tagged('deprecated').map((advice) => `**Deprecated.** ${advice}`),
    fenced(declarations.join('\n').replaceAll('    ', '  ')),
    ...tagged('example').map((code) => `Example:\n\n${fenced(code)}`),
  ]
}

/** `reached` are the types that the exports name, and that cannot be imported. */
export function referencePage(name, exported, reached, checker) {
  const isValue = ({ flags }) => (flags & ts.SymbolFlags.Value) !== 0
  const sections = [
    ['Functions and values', exported.filter(isValue)],
    ['Types', exported.filter((symbol) => !isValue(symbol))],
    ['Types that are not exported', reached],
  ].filter(([, symbols]) => symbols.length > 0)
  const paragraphs = [
    `# ${name}`,
    'Generated from the doc comments. [Using the libraries](../library.md) is the guide.',
    ...sections.flatMap(([title, symbols]) => [
      `## ${title}`,
      ...symbols.flatMap((symbol) => entryOf(symbol, checker)),
    ]),
  ]
  // The bundler numbers names that clash.
  return `${paragraphs
    .filter(Boolean)
    .join('\n\n')
    .replace(/(?<=\w)\$\d+\b(?![.,]\d)/g, '')}\n`
}

/** As `npm run format` would leave it. */
export function formatted(input) {
  const cwd = fileURLToPath(new URL('../..', import.meta.url))
  return execFileSync('node_modules/.bin/biome', ['format', '--stdin-file-path=page.md'], {
    cwd,
    input,
    encoding: 'utf8',
  })
}
