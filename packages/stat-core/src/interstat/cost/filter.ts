import { InterkitError } from '../../support/error.ts'

const ISO = /^\d{4}-\d\d-\d\d(T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?)?$/

/** Narrows a mode. A malformed value is an error, where interstat dropped it and answered for everything. */
export interface CostFilter {
  /** An ISO 8601 date or time, in UTC unless it says otherwise. A date includes that day. */
  since?: string
  bead?: string
  /** A whole id. */
  session?: string
}

/** The same filter, with a zone on a time that had none. */
export function checkFilter({ since, bead, session }: CostFilter): CostFilter {
  if (bead !== undefined && !/^[\w.:-]+$/.test(bead)) {
    throw new InterkitError('INVALID_INPUT', 'The "bead" option is not an id.')
  }
  if (session !== undefined && !/^[\w-]+$/.test(session)) {
    throw new InterkitError('INVALID_INPUT', 'The "session" option is not an id.')
  }
  return { since: since === undefined ? undefined : withZone(since), bead, session }
}

function withZone(since: string): string {
  const [isIso, time, zone] = ISO.exec(since) ?? []
  if (!isIso) {
    throw new InterkitError(
      'INVALID_INPUT',
      `The "since" option cannot be "${since}". Write 2026-06-01 or 2026-06-01T09:30:00Z.`,
    )
  }
  return time && !zone ? `${since}Z` : since
}
