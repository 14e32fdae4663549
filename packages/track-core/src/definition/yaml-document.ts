import { InterkitError } from '@interkit/stat-core'
import { type Document, isAlias, Lexer, LineCounter, type Node, parseDocument, visit, type YAMLError } from 'yaml'

/** The parser needs up to a kilobyte for each. A thousand metrics with every key have 130,000. */
const MAX_TOKENS = 200_000

const REMEDIES: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  MULTIPLE_DOCS: 'Remove this "---".',
}

interface YamlDocument {
  contents: unknown
  /** What an alias stands for, or `undefined` if it names no anchor. Any other node is itself. */
  resolve(node: unknown): unknown
  /** Throws an error that names the node's line. */
  refuseAt(node: unknown, message: string): never
}

/** Every value stays text, so that a feature "1.10" does not become 1.1. Repeated keys are the caller's to refuse. */
export function parseYaml(text: string, source: string): YamlDocument {
  const lines = text.replace(/\r\n?/g, '\n')
  if (hasTooManyTokens(lines)) {
    throw new InterkitError('INVALID_CONFIG', `${source} has over ${MAX_TOKENS} YAML tokens, the limit. Split it.`)
  }
  const lineCounter = new LineCounter()
  // The library's own check for repeated keys takes quadratic time.
  const document = parseDocument(lines, { lineCounter, schema: 'failsafe', prettyErrors: false, uniqueKeys: false })

  function refuse(offset: number | undefined, message: string): never {
    throw new InterkitError('INVALID_CONFIG', `${source}, line ${lineCounter.linePos(offset ?? 0).line}: ${message}`)
  }

  const [error] = document.errors
  if (error !== undefined) {
    const remedy = REMEDIES[error.code] ?? 'Line up the keys of a metric, and put text that holds ": " in quotes.'
    refuse(error.pos[0], `This is not valid YAML (${error.message.split(/[;\n]/)[0]}). ${remedy}`)
  }
  const targets = aliasTargets(document)
  return {
    contents: document.contents,
    resolve: (node) => (isAlias(node) ? targets.get(node) : node),
    refuseAt: (node, message) => refuse((node as Node | undefined)?.range?.[0], message),
  }
}

function hasTooManyTokens(text: string): boolean {
  let tokens = 0
  for (const _ of new Lexer().lex(text)) if (++tokens > MAX_TOKENS) return true
  return false
}

/** In one walk. The library walks the whole document for each alias. */
function aliasTargets(document: Document): Map<Node, Node | undefined> {
  const anchors = new Map<string, Node>()
  const targets = new Map<Node, Node | undefined>()
  visit(document, {
    Node(_, node) {
      if (isAlias(node)) targets.set(node, anchors.get(node.source))
      else if (node.anchor) anchors.set(node.anchor, node)
    },
  })
  return targets
}
