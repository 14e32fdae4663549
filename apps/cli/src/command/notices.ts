import { InterkitError } from '@interkit/stat-core'
import type { ImportedHistory } from '@interkit/stat-core/interstat'
import type { ReadOnly, SyncResult } from '@interkit/stat-core/ledger'
import { count, duration } from '../print/format.ts'
import { plain } from '../print/safe-text.ts'
import { caution } from '../print/terminal.ts'
import { DEMO_NOTICE } from '../wording/report.ts'

export const DEMO_LABEL = caution(DEMO_NOTICE)

export const NOTHING_MATCHES = 'No requests match. `interkit status` shows what is stored.'

export const NO_SUBAGENT_RUNS = 'No subagent runs match.'

export function importedNotice({ runs, firstRunAt, lastRunAt }: ImportedHistory): string {
  const days = `${firstRunAt.slice(0, 10)} to ${lastRunAt.slice(0, 10)}`
  return `History from interstat with no transcript: ${count(runs, 'run')}, ${days}. Its figures can be doubled, so only \`interkit cost-query\` counts it.`
}

/** A check that has seen nothing must not pass. */
export function nothingToCheck(problem: string): InterkitError {
  return new InterkitError('NOT_FOUND', `The check could not run. ${problem}`)
}

export function readOnlyNotice({ lastStoredAt }: ReadOnly, { filesRead, unreadable }: SyncResult): string {
  const stored =
    lastStoredAt === null
      ? 'It holds nothing yet'
      : `It was last updated ${duration(Date.now() - Date.parse(lastStoredAt))} ago`
  const read =
    filesRead === 0
      ? 'no transcript has changed'
      : `${count(filesRead, 'transcript')} ${filesRead === 1 ? 'was' : 'were'} read just now`
  return `The ledger is read-only here, so nothing was stored. ${stored}, and ${read}${unreadable.length === 0 ? ': these figures are up to date' : ''}.`
}

export async function nothingFound(): Promise<string[]> {
  const { sourceFolders } = await import('@interkit/stat-core/ledger')
  return [
    'No transcripts were found in:',
    ...sourceFolders(process.env).flatMap(({ source, folders, variable }) => [
      `  ${source}${variable === null ? '' : ` (if yours are elsewhere, set ${variable})`}`,
      ...folders.map((folder) => `    ${plain(folder)}`),
    ]),
  ]
}

export function richerBackupNotice(path: string): string {
  return `The ledger lacks history that a backup holds. Run \`interkit merge ${path}\` to add it, or delete that file if you do not want it.`
}
