import { resolve } from 'node:path'
import { type FeeFlags, feeOf, filterOf, type ReportFlags } from '../command/options.ts'
import { mentionImportedHistory, mentionNothingFound, withSyncedInterkit } from '../command/with-interkit.ts'
import { bytes } from '../print/format.ts'
import { plain } from '../print/safe-text.ts'
import { print, printJson, warn } from '../print/terminal.ts'
import { openInBrowser } from './browser.ts'
import { checkTarget, writePage } from './file.ts'
import { renderPage } from './html.ts'

interface Flags extends ReportFlags, FeeFlags {
  out: string
  open?: boolean
  anonymize?: boolean
  prompts?: boolean
}

/** Lists are cut to stay under this, but every agent type and every day is kept. */
const LARGE_BYTES = 3_000_000

export async function dashboard(flags: Flags): Promise<void> {
  const options = { ...filterOf(flags), ...feeOf(flags), anonymize: flags.anonymize, prompts: flags.prompts }
  const file = resolve(flags.out)
  checkTarget(file)
  const data = await withSyncedInterkit(flags, async (interkit, synced) => {
    const data = await interkit.dashboard(options)
    await mentionNothingFound(interkit, synced)
    await mentionImportedHistory(interkit)
    return data
  })

  const html = renderPage({ ...data, demo: flags.demo === true })
  writePage(file, html)
  const size = Buffer.byteLength(html)
  if (flags.json) printJson({ file, ...data }, flags)
  else print([`Wrote ${plain(file)} (${bytes(size)}).`])
  if (size > LARGE_BYTES) warn(`The file is over ${bytes(LARGE_BYTES)}. --since or --project makes it smaller.`)
  if (flags.open && !(await openInBrowser(file))) warn('No browser could be started. Open the file yourself.')
}
