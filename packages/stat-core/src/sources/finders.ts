import type { Finder } from '../model/source.ts'
import { claudeCodeFolders, searchWithin } from './claude-code/apps.ts'
import { CLAUDE_CODE } from './claude-code/vocabulary.ts'
import { codexFinder } from './codex/finder.ts'
import { CODEX } from './codex/vocabulary.ts'
import { copilotFinder } from './copilot/finder.ts'
import { COPILOT } from './copilot/vocabulary.ts'
import { geminiFinder } from './gemini/finder.ts'
import { GEMINI } from './gemini/vocabulary.ts'
import { opencodeFinder } from './opencode/finder.ts'
import { OPENCODE } from './opencode/vocabulary.ts'
import { piFinder } from './pi/finder.ts'
import { PI } from './pi/vocabulary.ts'

/** By the name of their source. They have a list of their own, since the readers' must load in a browser. */
export const FINDERS: Readonly<Record<string, Finder>> = {
  [CLAUDE_CODE]: {
    folders: claudeCodeFolders,
    variable: 'CLAUDE_CONFIG_DIR',
    searchWithin,
    // Named here and not in its finder, which every hook bundles.
    shortcut: async () => new (await import('./claude-code/shortcut/line-shortcut.ts')).LineShortcut(),
  },
  [CODEX]: codexFinder,
  [GEMINI]: geminiFinder,
  [OPENCODE]: opencodeFinder,
  [COPILOT]: copilotFinder,
  [PI]: piFinder,
}
