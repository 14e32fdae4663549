import { integer } from '../print/format.ts'
import { plain } from '../print/safe-text.ts'

/** As `  1,204  tool calls`, a line for each count that is not 0. Their names are plural, in camel case. */
export function countLines(counts: Record<string, number>): string[] {
  const some = Object.entries(counts).filter(([, count]) => count > 0)
  const width = Math.max(...some.map(([, count]) => integer(count).length))
  return some.map(([name, count]) => {
    const words = plain(name).replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    return `  ${integer(count).padStart(width)} ${count === 1 ? words.replace(/s$/, '') : words}`
  })
}

export function modulesNamed(names: readonly string[]): string {
  return `${names.length === 1 ? 'module' : 'modules'} ${names.map((name) => `"${plain(name)}"`).join(', ')}`
}
