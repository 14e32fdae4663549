import { plain } from './safe-text.ts'

export function csvLine(cells: readonly (string | number | null)[]): string {
  return cells.map((cell) => (typeof cell === 'string' ? csvText(cell) : String(cell ?? ''))).join(',')
}

function csvText(text: string): string {
  const printable = text.replace(/[^\t\n\r]+/g, plain)
  // A spreadsheet would run these as formulas.
  const inert = /^(?:[\t\r]|\s*[=+\-@])/.test(printable) ? `'${printable}` : printable
  return /[",;\t\n\r]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert
}
