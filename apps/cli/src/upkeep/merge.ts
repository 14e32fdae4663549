import type { MergeResult } from '@interkit/stat-core/ledger'
import type { JsonFlag } from '../command/options.ts'
import { printResult } from '../command/result.ts'
import { withInterkit } from '../command/with-interkit.ts'
import { count } from '../print/format.ts'
import { plain } from '../print/safe-text.ts'
import { terminalWidth } from '../print/terminal.ts'
import { paragraph } from '../print/text.ts'
import { countLines, modulesNamed } from '../wording/history.ts'

export function merge(file: string, flags: JsonFlag): Promise<void> {
  return withInterkit({}, async (interkit) => printResult(await interkit.merge(file), view, flags))
}

function view({ source, found, added, forgottenThere, modulesLeftOut }: MergeResult): string[] {
  const say = (text: string) => paragraph(text, terminalWidth())
  const lines = countLines(added)
  const holds = `${plain(source)} holds ${count(found.requests, 'request')} in ${count(found.sessions, 'session')}.`
  return [
    ...say(`${holds} ${lines.length === 0 ? 'There was nothing to add.' : 'Added:'}`),
    ...lines,
    ...(forgottenThere.length === 0
      ? []
      : [
          '',
          ...say(
            `That ledger has forgotten ${count(forgottenThere.length, 'session')} that this one still holds. To remove one here too, run \`interkit forget --session <id>\`:`,
          ),
          ...forgottenThere.map((id) => `  ${plain(id)}`),
        ]),
    ...(modulesLeftOut.length === 0
      ? []
      : [
          '',
          ...say(`Left out: The data of the ${modulesNamed(modulesLeftOut)}, which this ledger has no way to merge.`),
        ]),
  ]
}
