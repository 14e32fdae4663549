import { type Kysely, sql } from 'kysely'
import { QUANTITY_KEYS } from '../../model/tokens.ts'
import { MEASURE_KEYS } from '../../pricing/usage.ts'
import type { Schema } from '../database/schema.ts'
import type { SentCall, SentSession, SessionRows } from '../team/schema.ts'
import { deliverSessions } from './deliver.ts'
import { withLabels } from './labels.ts'
import type { Consent, Outbox } from './outbox.ts'
import { withhold } from './withhold.ts'

type Position = { revision: number; sessionId: string }

/** Other machines wait while a parcel is merged, so it is kept to about a second's work. */
const MOST_SESSIONS = 500
const ENOUGH_REQUESTS = 4000

export const sessionsOutbox: Outbox<Schema, Position, SessionRows> = {
  name: 'sessions',
  async pending(db, after, consent) {
    const { sessions } = await changedAfter(db, after, consent)
      .select(({ fn }) => fn.countAll<number>().as('sessions'))
      .executeTakeFirstOrThrow()
    return sessions
  },
  async next(db, after, consent) {
    const sessions = await nextSessions(db, after, consent)
    const last = sessions.at(-1)
    if (last === undefined) return null
    const rows = await readRows(
      db,
      sessions.map(({ revision, ...session }) => session),
    )
    return {
      rows: withhold(await withLabels(db, rows), consent.details),
      count: sessions.length,
      position: { revision: last.revision, sessionId: last.id },
    }
  },
  deliver: deliverSessions,
}

function changedAfter(db: Kysely<Schema>, after: Position | undefined, { withheldSessions }: Consent) {
  const { revision, sessionId } = after ?? { revision: 0, sessionId: '' }
  return db
    .selectFrom('sessionChanges')
    .where('sessionId', 'not in', withheldSessions)
    .where(sql<boolean>`(revision, session_id) > (${revision}, ${sessionId})`)
}

async function nextSessions(db: Kysely<Schema>, after: Position | undefined, consent: Consent) {
  const changed = changedAfter(db, after, consent)
    .selectAll()
    .orderBy('revision')
    .orderBy('sessionId')
    .limit(MOST_SESSIONS)
  const sessions = await db
    .selectFrom(changed.as('changed'))
    .leftJoin('sessions', 'sessions.id', 'changed.sessionId')
    .select(['changed.sessionId as id', 'revision', 'project', 'evidence', 'seenAt'])
    .select(
      sql<number>`(select coalesce(sum(requests), 0) from runs join usage_buckets on run_id = runs.id where runs.session_id = changed.session_id)`.as(
        'requests',
      ),
    )
    .orderBy('revision')
    .orderBy('changed.sessionId')
    .execute()
  let room = ENOUGH_REQUESTS
  return sessions.filter(({ requests }) => {
    room -= requests
    return room + requests > 0
  })
}

/** Columns are named one by one, so that a new one is never sent by accident. */
async function readRows(db: Kysely<Schema>, sessions: SentSession[]): Promise<SessionRows> {
  const ids = sessions.map(({ id }) => id)
  const runs = db.selectFrom('agentRuns').where('sessionId', 'in', ids)
  const claim = ['runId', 'evidence', 'openedAt', 'at'] as const
  return {
    sessions,
    runs: await runs
      .select([
        'id',
        'source',
        'tags',
        'sessionId',
        'agentId',
        'agent',
        'description',
        'parentAgentId',
        'workflow',
        'startedAt',
        'endedAt',
      ])
      .execute(),
    requests: await db
      .selectFrom('requests')
      .select([
        'key',
        'part',
        ...claim,
        'startedAt',
        'kind',
        'model',
        'modes',
        'branch',
        'skill',
        'bead',
        'phase',
        ...MEASURE_KEYS,
      ])
      .where('runId', 'in', runs.select('id'))
      .orderBy('part')
      .execute(),
    toolCalls: (await db
      .selectFrom('toolCalls')
      .select(['id', ...claim, 'name', 'position', 'filePath', 'target'])
      .select(['resultEvidence', 'endedAt', 'isError', 'resultBytes', 'errorText', 'errorCode'])
      .where('runId', 'in', runs.select('id'))
      .orderBy('at')
      .orderBy('id')
      .execute()) as SentCall[],
    compactions: await db
      .selectFrom('compactions')
      .select(['id', ...claim, 'cause', 'tokensBefore', 'tokensAfter'])
      .where('runId', 'in', runs.select('id'))
      .execute(),
    prompts: await db
      .selectFrom('prompts')
      .select(['id', ...claim])
      .where('runId', 'in', runs.select('id'))
      .execute(),
    omissions: await db
      .selectFrom('omissions')
      .select(['id', ...claim, 'requests'])
      .where('runId', 'in', runs.select('id'))
      .execute(),
    pullRequests: await db
      .selectFrom('pullRequests')
      .select(['sessionId', 'repository', 'number', 'at'])
      .where('sessionId', 'in', ids)
      .execute(),
    worktrees: await db
      .selectFrom('worktrees')
      .select(['sessionId', 'at', 'path', 'branch', 'enteredFrom'])
      .where('sessionId', 'in', ids)
      .execute(),
    // With their relatives', so that the team can tell which of them this ledger lacks.
    lineageLinks: await db
      .selectFrom('lineageLinks')
      .select(['link', 'sessionId'])
      .where('link', 'in', db.selectFrom('lineageLinks').select('link').where('sessionId', 'in', ids))
      .execute(),
    unattributed: await db
      .selectFrom('unattributed')
      .select(['sessionId', 'model', 'at', ...QUANTITY_KEYS, 'cost'])
      .where('sessionId', 'in', ids)
      .execute(),
  }
}
