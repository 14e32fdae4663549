import type { View } from '@interkit/stat-core/ledger'

/** A row of the view `observations`. */
export interface ObservationView {
  metric: string
  /** Unique within its metric. */
  id: string
  value: number
  /** In ISO 8601 and UTC. */
  at: string
  /** As `2026-06-01`, in the ledger's time zone. */
  day: string
  sessionId: string | null
  bead: string | null
  /** Its labels, as JSON. A team has them only from a push with details. */
  context: string | null
}

/** What `trackModule` adds to `ledger.query`. */
export type TrackViews = { observations: View<ObservationView> }

export const VIEWS: TrackViews = {
  observations: {
    select: ({ table, time, day }) => `
      select metric, id, value, ${time('at')} as at, ${day('at')} as day, session_id as "sessionId", bead_id as bead, context
      from ${table('metric_observations')}`,
  },
}
