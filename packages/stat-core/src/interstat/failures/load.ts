import { columnName } from '../../ledger/store/table.ts'
import { digest } from '../../support/digest.ts'
import { keptEvent } from '../kept-event.ts'
import type { RowFilter } from '../rows/selection.ts'
import { loadToolEvents, type ToolEventColumns } from '../rows/tool-events.ts'
import { type InterstatScope, TOOL_EVENT_COLUMNS } from '../tables.ts'

/** A row of `tool_selection_events`. An imported one keeps its `id`; the ledger's have a fingerprint of the call's. */
export type ToolEvent = { id: number } & ToolEventColumns & { imported: boolean }

/** The ledger's calls, and the imported ones of sessions in which it has none. Each session's are in order. */
export async function loadEvents(scope: InterstatScope, selection: RowFilter): Promise<ToolEvent[]> {
  const own = await loadToolEvents(scope, selection)
  const replaced = new Set(own.map((event) => event.session_id))
  const imported = await loadImported(scope, selection)
  return [
    ...imported.filter((event) => !replaced.has(event.session_id)),
    ...own.map(({ key, ...columns }) => ({ id: digest(key), ...columns, imported: false })),
  ]
}

async function loadImported({ db }: InterstatScope, { session }: RowFilter): Promise<ToolEvent[]> {
  let query = db.selectFrom('interstatToolEvents').select(TOOL_EVENT_COLUMNS).orderBy('seq').orderBy('id')
  if (session !== undefined) query = query.where('sessionId', '=', session)
  const names = TOOL_EVENT_COLUMNS.map((key) => [columnName(key), key] as const)
  return (await query.execute()).map(keptEvent).map((event) => {
    const columns = Object.fromEntries(names.map(([name, key]) => [name, event[key]]))
    return { ...columns, imported: true } as ToolEvent
  })
}
