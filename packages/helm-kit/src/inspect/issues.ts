import type * as v from 'valibot'
import { formatPath } from './path.ts'
import { redactText } from './redact.ts'

const SHOWN_ISSUES = 5

/** What a schema found wrong, in sentences that hold no secret. */
export function describeIssues(issues: readonly v.BaseIssue<unknown>[]): string {
  return issues
    .slice(0, SHOWN_ISSUES)
    .map((issue) => `${redactText(describeIssue(issue).slice(0, 300))}.`)
    .join(' ')
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const path = formatPath((issue.path ?? []).map(({ key }) => (typeof key === 'number' ? key : String(key))))
  if (path === '') return issue.message
  if (issue.expected === 'never') return `${path} is not a known key`
  return issue.received === 'undefined' ? `${path} is missing` : `${path}: ${issue.message}`
}
