import type { ToolCallFact } from '../../model/facts.ts'
import { isStandIn, keptCall } from '../../model/kept-text.ts'
import { mergeToolCalls } from '../../model/merge.ts'
import { ORIGINAL_SOURCE } from '../../model/source-names.ts'
import { sourceNamed } from '../../sources/index.ts'
import type { Connection, SqlValue } from '../database/driver.ts'
import type { ToolCallRow } from '../database/schema.ts'
import type { RunStore } from './runs.ts'
import { Table } from './table.ts'

export const TOOL_CALL_KEYS = [
  ...(['id', 'runId', 'evidence', 'openedAt', 'name', 'at', 'position'] as const),
  ...(['filePath', 'target', 'agentType', 'description'] as const),
  ...(['resultEvidence', 'endedAt', 'isError', 'resultBytes', 'errorText', 'errorCode'] as const),
]

export class ToolCallStore {
  readonly #runs: RunStore
  readonly #table
  readonly #byId
  readonly #lastOldRow
  readonly #dispatchedSince

  constructor(connection: Connection, runs: RunStore) {
    this.#runs = runs
    this.#table = new Table<ToolCallRow>(connection, 'tool_calls', TOOL_CALL_KEYS)
    this.#byId = this.#table.where('id = ?')
    // A row that is added or replaced gets a higher number than any before it.
    this.#lastOldRow = connection.prepare('select coalesce(max(rowid), 0) from tool_calls').pluck().get()
    this.#dispatchedSince = connection
      .prepare(
        `select session_id from tool_calls as call cross join runs on dispatch_id = call.id where call.rowid > :last
        union select session_id from runs cross join tool_calls as call on target = dispatch_target
        where dispatch_target is not null and agent_type is not null and call.rowid > :last`,
      )
      .pluck()
  }

  /** A run takes its type, description and parent from its dispatching call, which may be another session's. */
  touchDispatchedRuns(): void {
    for (const sessionId of this.#dispatchedSince.all({ last: this.#lastOldRow }))
      this.#runs.touched.add(sessionId as string)
  }

  addAll(calls: readonly ToolCallFact[]): void {
    for (const call of this.#table.insertAll(calls, (call) => this.#toValues(call))) {
      const known = this.#byId(call.id).map((row) => toolCallOf(row, this.#runs))
      this.#table.replace(this.#toValues(known.reduce(mergeToolCalls, call)))
    }
  }

  #toValues({ id, use, result }: ToolCallFact): SqlValue[] {
    return [
      id,
      use === null ? null : this.#runs.idOf(use.owner),
      use?.owner.evidence ?? null,
      use?.owner.openedAt ?? null,
      use?.name ?? null,
      use?.at ?? null,
      use?.position ?? null,
      use?.filePath ?? null,
      use?.target ?? null,
      use?.agentType ?? null,
      use?.description ?? null,
      result?.evidence ?? null,
      result?.at ?? null,
      result === null ? null : Number(result.isError),
      result?.bytes ?? null,
      result?.errorText ?? null,
      result?.errorCode ?? null,
    ]
  }
}

export function toolCallOf(row: ToolCallRow, runs: RunStore): ToolCallFact {
  const { id, runId, filePath, target, agentType, description, errorText, errorCode } = row
  return underPresentRules({
    id,
    use:
      runId === null
        ? null
        : {
            owner: runs.claimOf(runId, row.evidence ?? 0, row.openedAt ?? 0),
            name: row.name ?? '',
            at: row.at ?? 0,
            position: row.position ?? 0,
            filePath,
            target,
            agentType,
            description,
          },
    result:
      row.resultEvidence === null
        ? null
        : {
            evidence: row.resultEvidence,
            at: row.endedAt ?? 0,
            isError: row.isError === 1,
            bytes: row.resultBytes ?? 0,
            errorText,
            errorCode,
          },
  })
}

/** Format 1 kept more words, which must not win a merge with the same call as it is read today. */
function underPresentRules(call: ToolCallFact): ToolCallFact {
  const kept = keptCall(call, sourceNamed(call.use?.owner.source ?? ORIGINAL_SOURCE).vocabulary)
  // A result can be stored before its call, and then nothing says whose phrase it has.
  return isStandIn(call.result?.errorText ?? null) ? { ...kept, result: call.result } : kept
}
