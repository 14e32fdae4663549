import { counted } from '@interkit/stat-core/internal'
import type { ChangedFile } from './change.ts'

/** How much a review that misses something could cost. It is `unknown` outside a git repository. */
export type ChangeRisk = 'low' | 'medium' | 'high' | 'unknown'

const SMALL = { lines: 50, files: 3 }
const LARGE = { lines: 400, files: 15 }
const MAX_LISTED = 3

const SENSITIVE_WORD =
  /^(?:o?auth[nz]?|authenticat\w*|authori[sz]\w*|login|(?:secret|credential|password|token|permission|guard|payment|migration)s?|redact\w*|crypto|security|billing|env|dockerfile|workflows)$/
const PROSE_OR_LOCKFILE = /\.(?:md|mdx|rst|lock)$|(?:^|\/)(?:package-lock\.json|pnpm-lock\.yaml|go\.sum)$/i

export function assessRisk(change: readonly ChangedFile[]): { risk: ChangeRisk; reasons: string[] } {
  const files = change.filter(({ path }) => !PROSE_OR_LOCKFILE.test(path))
  if (files.length === 0) return { risk: 'low', reasons: ['No code changed. For committed work, give a base.'] }

  const lines = files.reduce((sum, file) => sum + file.lines, 0)
  const exceeds = (limit: typeof SMALL) => lines > limit.lines || files.length > limit.files
  const size = `${counted(lines, 'line')} changed in ${counted(files.length, 'file')}.`
  const sensitive = files.map(({ path }) => path).filter(isSensitive)
  if (sensitive.length > 0) {
    const listed = sensitive.slice(0, MAX_LISTED).join(', ') + (sensitive.length > MAX_LISTED ? ', …' : '')
    return { risk: 'high', reasons: [size, `${counted(sensitive.length, 'sensitive path')}: ${listed}`] }
  }
  if (exceeds(LARGE)) return { risk: 'high', reasons: [size] }
  return { risk: exceeds(SMALL) ? 'medium' : 'low', reasons: [size] }
}

/** By whole words, so that `authGuard.ts` is and `author.ts` is not. */
function isSensitive(path: string): boolean {
  return path.split(/[^A-Za-z]+|(?<=[a-z])(?=[A-Z])/).some((word) => SENSITIVE_WORD.test(word.toLowerCase()))
}
