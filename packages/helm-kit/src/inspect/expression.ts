import { InterkitError } from '@interkit/stat-core'
import { type ASTNode, ParseError } from '@marcbachmann/cel-js'
import { LIMITS } from '../contract/wire.ts'
import { celEnvironment } from './cel.ts'
import { BY_ID, HAS_PATH, type Reads, readsOf } from './reads.ts'

/** An operand of the outermost `&&`. */
export interface Clause extends Reads {
  readonly source: string
  /** The same, with its paths as the evaluator can read them. */
  readonly cel: string
  readonly ast: ASTNode
}

/** An expression that is known to be well formed and within the limits. */
export interface Expression {
  readonly source: string
  readonly clauses: readonly Clause[]
}

const STRING = /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/.source
const INFIX_CONTAINS = new RegExp(`${STRING}| contains +(${STRING}|[\\w.-]+)|( ?(?<!\\|)\\| *contains\\()`, 'g')
const PATH_SYNTAX = new RegExp(
  [
    STRING,
    `\\[id=(?!=)(?<id>(?:${STRING}|[^[\\]"'])+)\\]`,
    /(?<has>\bhas\()(?=[^()]*[[$])/.source,
    /(?<dot>\.)?(?<key>(?<![\w$])\w*\$[\w$]*|(?<=\.)(?:in|null|true|false)\b)/.source,
  ].join('|'),
  'g',
)
const TOKEN = new RegExp(`${STRING}|//.*|&&|\\|\\||[?()[\\]{}]`, 'g')

/** With these, a short expression can fill the memory in one step, which no timer interrupts. */
const REFUSED_FUNCTIONS = ['bind', 'join']
const SUMS_WITH_A_LOOP = 8

/** Throws `INVALID_INPUT`, so that a bad expression is refused before any action runs. */
export function parseExpression(source: string): Expression {
  if (source.length > LIMITS.expressionLength) refuse(`it is longer than ${LIMITS.expressionLength} characters`)
  const cel = toCel(source)
  parse(withCelPaths(cel))
  return { source, clauses: splitClauses(cel).map(parseClause) }
}

/** interhelm writes `a contains 'x'` and `a | contains('x')`. */
function toCel(source: string): string {
  return source.replace(INFIX_CONTAINS, (text, operand, pipe) => {
    if (pipe) return '.contains('
    return operand ? `.contains(${operand})` : text
  })
}

/** Diffs print paths that CEL cannot parse, such as `todos[id=1]` and `$ui.view`, and `has()` takes no brackets. */
function withCelPaths(source: string): string {
  return source.replace(PATH_SYNTAX, (text, ...rest) => {
    const { id, has, dot, key } = rest.at(-1) as Record<string, string | undefined>
    if (id !== undefined) return `.${BY_ID}(${id})`
    if (has !== undefined) return `${HAS_PATH}(`
    if (key === '$ui') return `${dot ?? ''}_ui`
    return key === undefined ? text : `${dot ? '' : 'state'}["${key}"]`
  })
}

/** Splits the text and not the tree, whose ranges leave out parentheses. */
function splitClauses(cel: string): string[] {
  const clauses: string[] = []
  let [nesting, start] = [0, 0]
  for (const { 0: token, index } of cel.matchAll(TOKEN)) {
    if ('([{'.includes(token)) nesting++
    else if (')]}'.includes(token)) nesting--
    else if (nesting === 0 && (token === '||' || token === '?')) return [cel.trim()]
    else if (nesting === 0 && token === '&&') {
      clauses.push(cel.slice(start, index).trim())
      start = index + token.length
    }
  }
  return [...clauses, cel.slice(start).trim()]
}

function parseClause(source: string): Clause {
  const cel = withCelPaths(source)
  const ast = parse(cel)
  const reads = readsOf(ast)
  const refused = reads.functions.find((name) => REFUSED_FUNCTIONS.includes(name))
  if (refused) refuse(`${refused}() is not available`)
  if (reads.loops > 0 && reads.sums > SUMS_WITH_A_LOOP)
    refuse(`a clause with a loop may use + at most ${SUMS_WITH_A_LOOP} times`)
  return { source, cel, ast, ...reads }
}

function parse(cel: string): ASTNode {
  try {
    return celEnvironment().parse(cel).ast
  } catch (error) {
    if (!(error instanceof ParseError)) refuse('it is nested too deeply')
    refuse(error.range ? `${error.summary} at character ${error.range.start + 1}` : error.summary)
  }
}

function refuse(reason: string): never {
  const advice = `Write CEL, such as: cart.items > 0 && ui.view == 'cart'`
  throw new InterkitError('INVALID_INPUT', `Cannot use the expression: ${reason}. ${advice}`)
}
