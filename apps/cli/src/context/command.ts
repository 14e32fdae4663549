import { openInterkit, type SessionContext } from '@interkit/adapters-claude'
import type { JsonFlag } from '../command/options.ts'
import { printResult } from '../command/result.ts'
import { localTime } from '../print/format.ts'
import { terminalWidth } from '../print/terminal.ts'
import { labelled } from '../print/text.ts'

interface Flags extends JsonFlag {
  session?: string
  bead?: string
  phase?: string
}

export async function context(action: 'set' | 'show' | 'clear', { json, ...options }: Flags): Promise<void> {
  const interkit = await openInterkit({ ledger: false })
  const result = await { set: interkit.setContext, show: interkit.context, clear: interkit.clearContext }[action](
    options,
  )
  printResult(result, view, { json })
}

function view({ sessionId, bead, phase, since }: SessionContext): string[] {
  return labelled(
    [
      ['Session', [sessionId]],
      ['Bead', [bead ?? '(none)']],
      ['Phase', [phase ?? '(none)']],
      ['Since', since === null ? [] : [localTime(since)]],
    ],
    terminalWidth(),
  )
}
