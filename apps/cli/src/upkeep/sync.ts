import { locate, logHookFailure, pushToTeam } from '@interkit/adapters-claude'
import { nothingFound } from '../command/notices.ts'
import type { JsonFlag } from '../command/options.ts'
import { withSyncedInterkit } from '../command/with-interkit.ts'
import { bytes, count } from '../print/format.ts'
import { print, printJson } from '../print/terminal.ts'

export function sync({ json, background }: JsonFlag & { background?: boolean }): Promise<void> {
  return syncAndSay(json, background).catch((cause) => {
    if (background) logHookFailure(locate(process.env), 'Sync', cause)
    throw cause
  })
}

function syncAndSay(json = false, background = false): Promise<void> {
  return withSyncedInterkit({}, async (interkit, result) => {
    const { locations, config } = interkit
    const found = count(result.filesFound, 'transcript')
    if (json) printJson(result)
    else if (result.filesFound === 0) print(nothingFound(locations))
    else if (result.filesRead === 0) print([`Nothing new in ${found}.`])
    else print([`Read ${bytes(result.bytesRead)} from ${result.filesRead.toLocaleString('en-US')} of ${found}.`])
    if (background && config.team.url !== undefined) await pushToTeam(interkit)
  })
}
