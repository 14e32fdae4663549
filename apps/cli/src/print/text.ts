import stringWidth from 'string-width'
import { plain } from './safe-text.ts'
import { dim } from './terminal.ts'

const GRAPHEMES = new Intl.Segmenter()

/** In terminal cells, which wide characters take two of and styles none. */
export function widthOf(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : stringWidth(text)
}

export function pad(text: string, width: number, align: 'left' | 'right' = 'left'): string {
  const space = ' '.repeat(Math.max(0, width - widthOf(text)))
  return align === 'left' ? text + space : space + text
}

/** A path keeps its end, where it differs from others. Anything else keeps its start. */
export function shorten(text: string, width: number): string {
  if (widthOf(text) <= width) return text
  const characters = Array.from(GRAPHEMES.segment(text), ({ segment }) => segment)
  if (isPath(text)) characters.reverse()
  const kept: string[] = []
  let used = 1
  for (const character of characters) {
    used += widthOf(character)
    if (used > width) break
    kept.push(character)
  }
  return isPath(text) ? `…${kept.reverse().join('')}` : `${kept.join('')}…`
}

export function isPath(text: string): boolean {
  return /^(?:[/~]|[a-z]:\\)/i.test(text)
}

/** Breaks a sentence at spaces. Lines after the first are indented by `hang`. */
export function wrap(text: string, width: number, hang = 0): string[] {
  const [first = '', ...words] = text.split(/(?<=\S) /)
  const lines = [first]
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`
    if (widthOf(longer) <= width) lines[lines.length - 1] = longer
    else lines.push(' '.repeat(hang) + word.trimStart())
  }
  return lines
}

export function sideBySide(left: string[], right: string[], leftWidth: number): string[] {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, index) =>
    (pad(left[index] ?? '', leftWidth) + (right[index] ?? '')).trimEnd(),
  )
}

const READABLE_WIDTH = 100

/** Prose with no styles of its own, wrapped to a width that is easy to read. */
export function paragraph(text: string, width: number, indent = 0): string[] {
  return wrap(text, Math.min(width, READABLE_WIDTH) - indent).map((line) => ' '.repeat(indent) + line)
}

const LABEL_WIDTH = 10

/** Lines beside a column of labels. A label with no lines is left out. */
export function labelled(sections: readonly [label: string, lines: string[]][], width: number): string[] {
  return sections.flatMap(([label, lines]) =>
    lines
      .flatMap((line) => wrap(plain(line), width - LABEL_WIDTH, 2))
      .map((line, index) => pad(index === 0 ? dim(label) : '', LABEL_WIDTH) + line),
  )
}
