import type { AssertReply } from '@interkit/helm-kit'
import { statusLines } from './status.ts'
import { briefJson } from './value.ts'

export function assertionView({ result, clauses }: AssertReply): string[] {
  const rows = clauses.map(({ result, expression, values, error }) => {
    const seen = Object.entries(values).map(([path, value]) => `${path} = ${briefJson(value)}`)
    return [result ? 'pass' : 'fail', expression.replace(/\s+/g, ' '), error ?? seen.join(', ')] as const
  })
  const verdict = result ? 'The assertion holds.' : 'The assertion does not hold.'
  return [...statusLines(rows), ...(clauses.length > 1 ? [verdict] : [])]
}
