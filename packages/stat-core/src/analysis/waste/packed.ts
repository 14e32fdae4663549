// A team's summaries hold millions of cases, and reading their keys and names took longer than all else.

import { getOrAdd, groupBy } from '../../support/collections.ts'
import type { Incident, Place, WasteKind } from './claims.ts'

type Row = [
  place: number,
  at: number,
  tokens: number | null,
  requests: number,
  cost: number,
  isWithinHour: 0 | 1,
  filePath?: string | null,
  program?: string | null,
]

/** One session's incidents. */
export interface PackedIncidents {
  places: Place[]
  groups: [kind: WasteKind, subject: string | null, rows: Row[]][]
}

export function packIncidents(incidents: readonly Incident[]): PackedIncidents {
  const places: Place[] = []
  const numbers = new Map<string, number>()
  function rowOf({ place, at, tokens, requests, cost, isWithinHour, filePath, program = null }: Incident): Row {
    const number = getOrAdd(numbers, JSON.stringify(place), () => places.push(place) - 1)
    const row: Row = [number, at, tokens, requests, cost, isWithinHour ? 1 : 0]
    if ((filePath ?? program) !== null) row.push(filePath, program)
    return row
  }
  const groups = [...groupBy(incidents, ({ kind, subject }) => `${kind} ${subject}`).values()]
  return {
    places,
    groups: groups.map((own) => [(own[0] as Incident).kind, (own[0] as Incident).subject, own.map(rowOf)]),
  }
}

/** In lists of one kind and subject each. */
export function unpackIncidents({ places, groups }: PackedIncidents): Incident[][] {
  return groups.map(([kind, subject, rows]) =>
    rows.map(({ 0: place, 1: at, 2: tokens, 3: requests, 4: cost, 5: flag, 6: filePath = null, 7: program = null }) => {
      return {
        kind,
        subject,
        place: places[place] as Place,
        at,
        filePath,
        program,
        isWithinHour: flag === 1,
        tokens,
        requests,
        cost,
      }
    }),
  )
}
