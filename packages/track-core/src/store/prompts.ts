import { sql } from 'kysely'
import type { Measurement } from '../verdict/pool.ts'
import type { Scope } from './tables.ts'

/** Gives the number of prompts in some measurements' sessions, or `null` if the ledger lacks those of any. */
export async function promptsBySession({ db }: Scope): Promise<(of: readonly Measurement[]) => number | null> {
  const { rows } = await sql<{ session: string; prompts: number }>`
    select run.session_id as session, count(*) as prompts
    from prompts join agent_runs as run on run.id = prompts.run_id group by run.session_id`.execute(db)
  const known = new Map<unknown, number>(rows.map(({ session, prompts }) => [session, prompts]))
  return (measurements) => {
    const sessions = [...new Set(measurements.map(({ sessionId }) => sessionId))]
    const isKnown = sessions.length > 0 && sessions.every((session) => known.has(session))
    return isKnown ? sessions.reduce((sum, session) => sum + (known.get(session) ?? 0), 0) : null
  }
}
