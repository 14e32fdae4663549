import { plain } from './safe-text.ts'
import { dim } from './style.ts'
import { pad, wrap } from './text.ts'

const LABEL_WIDTH = 10

/** Lines beside a column of labels. A label with no lines is left out. */
export function labelled(sections: readonly [label: string, lines: string[]][], width: number): string[] {
  return sections.flatMap(([label, lines]) =>
    lines
      .flatMap((line) => wrap(plain(line), width - LABEL_WIDTH, 2))
      .map((line, index) => pad(index === 0 ? dim(label) : '', LABEL_WIDTH) + line),
  )
}
