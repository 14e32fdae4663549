// Values as people and spreadsheets write them.

import { isDecimal } from '@interkit/stat-core/internal'
import { refuseLine } from './rows.ts'

export type DecimalMark = 'point' | 'comma'

const PASSED = /^(?:true|yes|pass(?:ed)?|ok|success)$/i
const FAILED = /^(?:false|no|fail(?:ed|ure)?)$/i
const ABSENT = /^(?:|-|–|—|#?n\/?a|nan|null|none)$/i
const GROUPED = {
  point: /^[+-]?[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d*)?$/,
  comma: /^[+-]?[1-9]\d{0,2}(?:\.\d{3})+(?:,\d*)?$/,
}

export function isAbsent(cell: unknown): boolean {
  return cell == null || (typeof cell === 'string' && ABSENT.test(cell.trim()))
}

/** The mark that some cell settles, such as 0,5 or 1,234.5. `null` if none does. */
export function decimalMarkIn(cells: readonly unknown[]): DecimalMark | null {
  for (const cell of cells) {
    if (typeof cell !== 'string') continue
    const [byPoint, byComma] = [numberIn(cell, 'point'), numberIn(cell, 'comma')]
    if (Number.isNaN(byPoint) !== Number.isNaN(byComma)) return Number.isNaN(byComma) ? 'point' : 'comma'
  }
  return null
}

export function readValue(cell: unknown, line: number, mark: DecimalMark | null, mayUseComma: boolean): number {
  if (typeof cell === 'number' || typeof cell === 'boolean') return Number(cell)
  const text = typeof cell === 'string' ? cell.trim() : JSON.stringify(cell)
  const value = valueIn(text, mark ?? 'point')
  if (Number.isNaN(value))
    refuseLine(line, `"${text}" is not a value. Write it as 1, 0.85, 85%, pass or fail, with no unit.`)
  if (mark === null && (mayUseComma || text.includes(',')) && value !== valueIn(text, 'comma'))
    refuseLine(
      line,
      `"${text}" could be ${value} or ${numberIn(text, 'comma')}. Set the "decimal" option to point or comma.`,
    )
  return value
}

/** `NaN` if it is none. */
export function valueIn(text: string, mark: DecimalMark): number {
  return PASSED.test(text) || FAILED.test(text) ? Number(PASSED.test(text)) : numberIn(text, mark)
}

function numberIn(cell: string, mark: DecimalMark): number {
  const bare = cell
    .trim()
    .replace(/^\((.*)\)$/, '-$1')
    .replace('−', '-')
    .replace(/^'|[$€£]|(?<=\d)[\s'’](?=\d{3}(?!\d))/g, '')
  const digits = bare.replace(/%$/, '').replace(/^\s*([+-]?)\s*|\s+$/g, '$1')
  const [decimal, group] = mark === 'point' ? ['.', ','] : [',', '.']
  if (digits.includes(group) && !GROUPED[mark].test(digits)) return Number.NaN
  const plain = digits.replaceAll(group, '').replace(decimal, '.')
  if (!isDecimal(plain)) return Number.NaN
  return bare.endsWith('%') ? Number((Number(plain) / 100).toPrecision(15)) : Number(plain)
}
