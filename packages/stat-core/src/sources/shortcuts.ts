import type { Shortcut } from '../model/source.ts'
import { LineShortcut } from './claude-code/shortcut/line-shortcut.ts'
import { CLAUDE_CODE } from './claude-code/vocabulary.ts'

/** The sources that have a faster way through their lines, which needs Node. The others are parsed line by line. */
export const SHORTCUTS: Readonly<Record<string, () => Shortcut>> = {
  [CLAUDE_CODE]: () => new LineShortcut(),
}
