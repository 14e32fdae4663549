import { InterkitError } from '@interkit/stat-core'
import { readTextFile } from '@interkit/stat-core/internal/files'
import { Lexer, parseAllDocuments } from 'yaml'

/** Some 5,000 lines. The parser's check for repeated keys takes quadratic time. */
const MAX_TOKENS = 50_000

/** Each document of a YAML or JSON file, as JSON. */
export function readDocuments(path: string): unknown[] {
  const text = readTextFile(path).replace(/\r\n?/g, '\n')
  const tokens = new Lexer().lex(text)
  for (let count = 1; !tokens.next().done; count++) {
    if (count > MAX_TOKENS)
      throw new InterkitError('INVALID_INPUT', `${path} has over ${MAX_TOKENS} YAML tokens, the limit. Split it.`)
  }
  try {
    return parseAllDocuments(text, { merge: true, logLevel: 'silent' }).map((document) => {
      // An unknown tag is only a warning to YAML, which would drop the `!` and first word of `expect: !paid`.
      const [problem] = [...document.errors, ...document.warnings]
      if (problem) throw problem
      return JSON.parse(JSON.stringify(document.toJS()))
    })
  } catch (cause) {
    const reason = (cause as Error).message.split('\n')[0]?.replace(/:$/, '')
    const message = `${path} is not valid YAML or JSON: ${reason}. Indent with spaces; an expression that holds ": " or starts with a symbol needs quotes.`
    throw new InterkitError('INVALID_INPUT', message, { cause })
  }
}
