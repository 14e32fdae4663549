import type { Locations } from '@interkit/adapters-claude'
import { caution, plain } from '../print/terminal.ts'

export const DEMO_NOTICE = 'DEMO DATA: made up, not yours.'
export const DEMO_LABEL = caution(DEMO_NOTICE)

export const NOTHING_MATCHES = 'No requests match. `interkit status` shows what is stored.'

export const NO_SUBAGENT_RUNS = 'No subagent runs match.'

export function nothingFound({ transcripts }: Locations): string[] {
  return [
    'No Claude Code transcripts were found in:',
    ...transcripts.map((folder) => `  ${plain(folder)}`),
    'If yours are elsewhere, set CLAUDE_CONFIG_DIR.',
  ]
}
