import type { ModuleContext } from '../../ledger/modules/module.ts'
import { pinContexts } from '../../ledger/store/write.ts'
import type { PinnedContext } from '../../model/work.ts'
import type { Selection } from '../rows/selection.ts'
import type { InterstatScope } from '../tables.ts'
import { dispatchRows } from './match.ts'
import { type ImportedSession, loadImportedSessions } from './sessions.ts'

/** Gives transcripts the bead and phase that interstat recorded for them. */
export async function handOverBeads(context: ModuleContext, selection: Selection): Promise<void> {
  const sessions = await context.read({}, (scope: InterstatScope) => loadImportedSessions(scope, selection))
  const due = sessions.filter(({ transcripts }) => transcripts.length > 0)
  if (due.length === 0) return
  const pins = new Map(due.map((session) => [session.id, pinsOf(session)]))
  await context.derive((connection) => pinContexts(connection, pins))
}

function pinsOf({ rows, transcripts }: ImportedSession): PinnedContext[] {
  return [...dispatchRows(rows, transcripts)]
    .map(([{ agentId }, { bead, phase }]) => ({ agentId, bead, phase }))
    .filter(({ bead, phase }) => bead !== null || phase !== null)
}
