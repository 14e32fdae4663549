import { readSqliteTime } from '../../ledger/database/imported.ts'
import { MAIN } from '../../model/facts.ts'
import { keptDescription } from '../../model/kept-text.ts'
import { totalTokens } from '../../model/tokens.ts'
import { fileRoleOf } from '../../sources/claude-code/file-role.ts'
import { digest } from '../../support/digest.ts'
import { asLabel, type JsonObject } from '../../support/json.ts'
import { excerpt } from '../../support/redact.ts'
import { DAY } from '../../time/calendar.ts'
import { UNKNOWN_AGENT } from '../history/match.ts'
import { MAIN_SESSION } from '../rows/agent-runs.ts'
import { type ImportedRun, type ImportedUsage, UNKNOWN_MODEL } from '../tables.ts'
import { countOf } from './old-database.ts'

const MAX_DESCRIPTION_LENGTH = 120
const AGENT_ID = /^a?[0-9a-f]{7,}$/

/** A row of `agent_runs` or a line of `failed_inserts.jsonl`, with its rows of `agent_run_usage`. */
export function readRun(row: JsonObject, breakdown: readonly JsonObject[]): ImportedRun | null {
  const sessionId = asLabel(row.session_id)
  const at = readSqliteTime(row.timestamp)
  // A breakdown holds the same tokens as its run.
  const usage = (breakdown.length > 0 ? breakdown : [row]).map((part) => readUsage(part, at))
  if (sessionId === null || usage.some((part) => Number.isNaN(part.at + totalTokens(part)))) return null

  const measured = usage.filter((part) => totalTokens(part) > 0)
  const description = keptDescription(asLabel(row.description))
  return {
    sessionId,
    key:
      description === oldDescriptionOf(row) || Number.isInteger(row.id)
        ? formerKeyOf(row)
        : `#${digest(formerKeyOf(row))}`,
    ...identify(row),
    description,
    at,
    bead: asLabel(row.bead_id),
    phase: asLabel(row.phase),
    usage: measured.length === 0 ? null : JSON.stringify(measured),
  }
}

/** Format 1 quoted the description in the key of a row that has no id. Now that holds only for plain words. */
export function formerKeyOf(row: JsonObject): string {
  if (Number.isInteger(row.id)) return String(row.id)
  return JSON.stringify([readSqliteTime(row.timestamp), asLabel(row.invocation_id), oldDescriptionOf(row)])
}

function oldDescriptionOf(row: JsonObject): string | null {
  return excerpt(row.description, MAX_DESCRIPTION_LENGTH)
}

/** The name says whose tokens the row holds. Its type can be that of a dispatch whose row another transcript took. */
function identify(row: JsonObject): Pick<ImportedRun, 'agent' | 'agentId'> {
  const name = asLabel(row.agent_name) ?? UNKNOWN_AGENT
  const agentId = fileRoleOf(asLabel(row.source_path) ?? '').agentId ?? (AGENT_ID.test(name) ? name : null)
  if (name === MAIN_SESSION && agentId === null) return { agent: 'main', agentId: MAIN }
  const isType = ![MAIN_SESSION, UNKNOWN_AGENT, agentId].includes(name)
  return { agent: isType ? name : (asLabel(row.subagent_type) ?? UNKNOWN_AGENT), agentId }
}

function readUsage(part: JsonObject, runEnd: number): ImportedUsage {
  const written = countOf(part.cache_creation_tokens)
  const longLived = Math.min(written, countOf(part.cache_creation_1h_tokens))
  const dayEnd = readSqliteTime(part.day) + DAY - 1
  return {
    model: asLabel(part.model) ?? UNKNOWN_MODEL,
    at: Number.isNaN(dayEnd) ? runEnd : Math.min(runEnd, dayEnd),
    inputTokens: countOf(part.input_tokens),
    outputTokens: countOf(part.output_tokens),
    cacheWrite5mTokens: written - longLived,
    cacheWrite1hTokens: longLived,
    cacheReadTokens: countOf(part.cache_read_tokens),
  }
}
