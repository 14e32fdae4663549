import { InterkitError } from '../support/error.ts'
import { squeeze } from '../support/text.ts'

/** Which agents are meant: a name such as `codex`, several in a list or with commas between, or `all`. */
export type SourceChoice = string | readonly string[]

/** Whose rows are those that name no source: all of format 1, and what hooks write to the journal. */
export const ORIGINAL_SOURCE = 'claude-code'

/** Whose rows are the calls that programs record themselves. It has no files, and so no reader. */
export const API_SOURCE = 'api'

/** The known names that a choice means, or `null` for all. A mistyped one is refused, as it would select nothing. */
export function chooseSources(choice: SourceChoice, known: readonly string[]): string[] | null {
  const typed = [choice].flat().flatMap((text) => text.split(',').map((name) => name.trim()))
  const names = (typed.some(Boolean) ? typed.filter(Boolean) : ['']).map((wanted) => {
    const name = [...known, 'all'].find((name) => spellingsOf(name).includes(squeeze(wanted)))
    if (name !== undefined) return name
    throw new InterkitError(
      'INVALID_INPUT',
      `There is no source "${wanted}". Use one of ${known.toSorted().join(', ')}, or all.`,
    )
  })
  return names.includes('all') ? null : [...new Set(names)].sort()
}

/** People also say `claude` and `Gemini CLI`. */
function spellingsOf(name: string): string[] {
  return [name, name.replace(/-code$/, ''), `${name}-cli`].map(squeeze)
}
