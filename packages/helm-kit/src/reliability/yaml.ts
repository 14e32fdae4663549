import { InterkitError } from '@interkit/stat-core'
import { readTextFile } from '@interkit/stat-core/internal/files'
import { parseAllDocuments } from 'yaml'

/** Each document of a YAML or JSON file, as JSON. */
export function readDocuments(path: string): unknown[] {
  const text = readTextFile(path).replace(/\r\n?/g, '\n')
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
