import { setTimeout as sleep } from 'node:timers/promises'
import type { Budget } from '@interkit/stat-core'
import { checkOptions } from '@interkit/stat-core/internal'
import { type Activity, type Filter, transcriptFolders } from '@interkit/stat-core/ledger'
import * as v from 'valibot'
import { FolderWatcher } from '../host/folder-watcher.ts'
import type { Place } from '../host/locations.ts'
import { optional } from '../host/options.ts'
import { readBudgets } from './budgets.ts'
import { METRIC_MODULES } from './metric-modules.ts'
import type { Interkit } from './parts.ts'

/** What to follow, and until when. */
export interface LiveOptions extends Pick<Filter, 'source' | 'timezone'> {
  signal?: AbortSignal
}

/** What is going on, with the budgets for the day, the week and the month. */
export interface LiveView extends Activity {
  budgets: Budget[]
  /** The agents whose stored work the overall budgets do not count. */
  sourcesLeftOut: string[]
}

const EVERY_MS = {
  change: 500,
  /** Rates fall and caches cool with no change to any file. */
  clock: 20_000,
  /** For what no watch reports, as on a network drive or behind a link. */
  everything: 60_000,
}

export async function* follow(
  parts: Interkit,
  options: LiveOptions | undefined,
  place: Place,
): AsyncGenerator<LiveView, void, void> {
  const { signal } = checkOptions(v.object({ signal: optional(v.instance(AbortSignal)) }), options)
  const { ledger, locations, source } = parts
  const watcher = new FolderWatcher(source === 'machine' ? [...transcriptFolders(place.env), locations.journal] : [])
  let [shownAt, searchedAt] = [0, 0]
  try {
    while (!signal?.aborted) {
      const folders = watcher.takeChanged()
      const now = Date.now()
      const isSearchDue = Math.abs(now - searchedAt) >= EVERY_MS.everything
      if (isSearchDue) searchedAt = now
      const isSyncDue = isSearchDue || folders.length > 0
      if (isSyncDue) await ledger.sync({ except: METRIC_MODULES, folders: isSearchDue ? undefined : folders })
      if (isSyncDue || now - shownAt >= EVERY_MS.clock) {
        shownAt = now
        yield await readView(parts, { source: options?.source, timezone: options?.timezone }, place)
      }
      await sleep(EVERY_MS.change, undefined, { signal }).catch(() => {})
    }
  } finally {
    watcher.close()
  }
}

async function readView(parts: Interkit, filter: Filter, place: Place): Promise<LiveView> {
  const { session: _session, bead: _bead, ...periods } = parts.config.budgets
  const hasBudgets = Object.keys(periods).length + parts.config.narrowBudgets.length > 0
  const { budgets = [], sourcesLeftOut = [] } = hasBudgets ? await readBudgets(parts, {}, place) : {}
  return {
    ...(await parts.ledger.activity(filter)),
    budgets: budgets.filter(({ scope }) => scope !== 'session' && scope !== 'bead'),
    sourcesLeftOut: Object.keys(periods).length > 0 ? sourcesLeftOut : [],
  }
}
