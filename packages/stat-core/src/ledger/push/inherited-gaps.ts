import { sql } from 'kysely'
import type { TeamWriter } from './outbox.ts'
import type { SessionRows } from './sessions-outbox.ts'

/**
 * A fork's total includes its parent's, so a machine that lacks the parent reports what was inherited as the fork's
 * own unattributed cost. Once the team has the parent, that figure goes, which keeps the total a lower bound.
 */
export async function dropInheritedGaps(
  { db, originId, insert }: TeamWriter,
  links: SessionRows['lineageLinks'],
): Promise<void> {
  await insert(
    'lineageLinks',
    links.map((link) => ({ ...link, originId })),
    sql`on conflict do nothing`,
  )
  await sql`
    delete from unattributed where session_id in (
      select later.id
      from lineage_links as one
      join lineage_links as other on other.link = one.link and other.session_id <> one.session_id
      join sessions as earlier on earlier.id = one.session_id
      join sessions as later on later.id = other.session_id
      where one.link = any(${links.map(({ link }) => link)})
        and not exists (select from lineage_links where session_id = earlier.id and origin_id = later.origin_id)
        and ((select min(at) from unattributed where session_id = earlier.id), earlier.id)
          < ((select min(at) from unattributed where session_id = later.id), later.id))`.execute(db)
}
