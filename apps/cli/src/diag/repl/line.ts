import { unquoted, wordsOf } from '../input.ts'

/** A line at the prompt as arguments. An expression needs no quotes around it, and keeps those inside it. */
export function argumentsOf(line: string): string[] {
  const words = wordsOf(line.replace(/^\s*(?:interkit\s+)?diag\s/, ''))
  if (words[0] !== 'assert') return words.map(unquoted)
  const firstFlag = words.findIndex((word) => /^--[a-z]/.test(word))
  const end = firstFlag === -1 ? words.length : firstFlag
  const expression = words.slice(1, end).join(' ')
  return ['assert', ...(expression === '' ? [] : [expression]), ...words.slice(end)].map(unquoted)
}
