import type { Ledger, LedgerModule } from '../contract.ts'
import type { Connection } from '../database/driver.ts'
import { readRevision, readSetting, writeSetting } from '../store/settings.ts'
import type { ModuleContext } from './module.ts'

type InTurn = <T>(work: (connection: Connection) => T) => Promise<T>

/** Lets each module catch up, in order, if anything has changed since it last did. */
export async function runAfterSync(
  modules: readonly LedgerModule[],
  ledger: Ledger,
  context: ModuleContext,
  inTurn: InTurn,
): Promise<void> {
  for (const { name, afterSync, isDue, settings = '' } of modules) {
    if (afterSync === undefined) continue
    const [since, revision, lastSettings = ''] = await inTurn(
      (connection) =>
        [
          connection.prepare('select seen_revision from modules where name = ?').pluck().get(name) as number,
          readRevision(connection),
          readSetting(connection, `settings-of-${name}`),
        ] as const,
    )
    const startsOver = settings !== lastSettings
    if (since === undefined || (since === revision && !startsOver && !isDue?.())) continue
    await afterSync({ ledger, context, since: startsOver ? 0 : since })
    if (startsOver) await context.derive((connection) => writeSetting(connection, `settings-of-${name}`, settings))
    // If another sync ran meanwhile, the older view may have been written last, so the next one starts from there.
    await context.derive((connection) =>
      connection
        .prepare('update modules set seen_revision = iif(seen_revision = ?, ?, min(seen_revision, ?)) where name = ?')
        .run(since, revision, revision, name),
    )
  }
}
