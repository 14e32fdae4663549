// A file of results as rows of named cells.

import { InterkitError } from '@interkit/stat-core'
import { counted } from '@interkit/stat-core/internal'
import Papa from 'papaparse'
import { summariesAmong, TOTAL } from './summaries.ts'

/** A semicolon comes first, so that a lone column may hold decimal commas. */
const SEPARATORS = [';', ',', '\t', '|']
const MOST_ROWS_ABOVE_HEADER = 50

export interface Row {
  /** Counted from 1. */
  line: number
  cells: Record<string, unknown>
  /** In a table, the cell beside the value that says "total", or else the first, in lower case. */
  word?: string | undefined
}

export interface Table {
  rows: Row[]
  /** Totals and averages, which are not among the rows. */
  summaries: Row[]
  /** Whether a program that writes 1.234 for a thousand may have saved it. */
  mayUseDecimalComma: boolean
}

export function refuseLine(line: number, problem: string): never {
  throw new InterkitError('INVALID_INPUT', `Line ${line}: ${problem}`)
}

/** `null` if no row has a cell that `isValueColumn`. */
export function readTable(saved: string, isValueColumn: (name: string) => boolean): Table | null {
  const text = saved.replace(/\r\n?/g, '\n')
  if (/^\s*(?:\{|\[\s*\{)/.test(text)) return { rows: readJsonLines(text), summaries: [], mayUseDecimalComma: false }
  const [layout] = SEPARATORS.flatMap((delimiter) => {
    const { data } = Papa.parse<string[]>(text, { delimiter, preview: MOST_ROWS_ABOVE_HEADER })
    const start = data.findIndex((cells) => cells.some((cell) => isValueColumn(nameOf(cell))))
    return start < 0 ? [] : { delimiter, start, names: data[start]?.map(nameOf) ?? [] }
  }).sort((a, b) => b.names.length - a.names.length)
  if (layout === undefined) return null

  const { delimiter, start, names } = layout
  const twice = names.find((name, index) => name !== '' && names.indexOf(name) !== index)
  if (twice !== undefined) refuseLine(start + 1, `Two columns are called "${twice}". Rename one.`)
  const { data, errors } = Papa.parse<string[]>(text, { delimiter })
  const fault = errors.find(({ row = 0 }) => row > start)
  if (fault !== undefined) refuseLine((fault.row ?? 0) + 1, 'A quotation mark is out of place. Close it, or double it.')

  const body = data.map((typed, index) => {
    const cells = typed.map((cell) => cell.trim())
    const isHeader = names.every((name, column) => nameOf(cells[column] ?? '') === name)
    return index <= start || !cells.some(Boolean) || isHeader || cells[0]?.startsWith('# ') ? null : cells
  })
  const holdsValues = names.map(isValueColumn)
  const isValue = (cell: string, column: number) => holdsValues[column] && /\d/.test(cell)
  const words = body.map((cells) => wordAmong(cells?.filter((cell, column) => cell && !isValue(cell, column)) ?? []))
  // A note in one cell ends a block, as an empty row does.
  const isGap = (cells?: string[] | null) => cells == null || (names.length > 1 && cells.filter(Boolean).length === 1)
  const summaries = summariesAmong(
    words.map((word = '', index) => (isGap(body[index]) && !TOTAL.test(word) ? undefined : word)),
  )
  function rowAt(index: number): Row {
    const named = names.map((name, column) => [name, body[index]?.[column]]).filter(([name, cell]) => name && cell)
    return { line: index + 1, cells: Object.fromEntries(named), word: words[index] }
  }
  const rows = body.flatMap((cells, index): Row | [] => {
    if (cells === null || summaries.has(index)) return []
    if (cells.slice(names.length).some(Boolean))
      refuseLine(
        index + 1,
        `It has more cells than the ${counted(names.length, 'column')}. Quote a cell that holds "${delimiter}".`,
      )
    return rowAt(index)
  })
  return {
    rows,
    summaries: [...summaries].map(rowAt),
    mayUseDecimalComma: delimiter === ';' && names.length > 1,
  }
}

function wordAmong(labels: string[]): string | undefined {
  const words = labels.map((label) => label.toLowerCase().replace(/\s*:$/, ''))
  return words.find((word) => TOTAL.test(word)) ?? words[0]
}

function nameOf(cell: string): string {
  return cell.trim().toLowerCase()
}

/** A list of objects, in one line or many, is taken too. */
function readJsonLines(text: string): Row[] {
  const parse = (json: string, line: number) => {
    try {
      return JSON.parse(json)
    } catch {
      return refuseLine(
        line,
        'It is not JSON. Write one object on each line, such as {"metric":"pass_rate","value":1}.',
      )
    }
  }
  const values: unknown[] = text.trimStart().startsWith('[')
    ? parse(text, 1)
    : text.split('\n').map((line, index) => (line.trim() === '' ? undefined : parse(line.trim(), index + 1)))
  return values.flatMap((cells, index) => {
    if (cells === undefined) return []
    if (typeof cells !== 'object' || cells === null) refuseLine(index + 1, 'It is not an object, such as {"value":1}.')
    return { line: index + 1, cells: cells as Row['cells'] }
  })
}
