// When a plan's five-hour window is used up, the client writes a reply of its own that says when the window ends.

import type { LimitFact } from '../../model/facts.ts'
import { asArray, asLabel, asObject, type JsonObject } from '../../support/json.ts'
import { BLOCK, HOUR, MINUTE } from '../../time/calendar.ts'
import { CLAUDE_CODE } from './vocabulary.ts'

const WITH_CLOCK = /^You've hit your (?:session )?limit · resets (\d\d?)(?::(\d\d))?\s?([ap])m \(([\w/+-]+)\)/
const WITH_SECONDS = /^Claude AI usage limit reached\|(\d+)/
const MINUTES_A_DAY = 24 * 60

/** Not every wording names its window, so an end more than five hours off is taken for the week's. */
export function readLimitNotice(message: JsonObject, at: number): LimitFact | null {
  const text = asLabel(asObject(asArray(message.content)[0]).text) ?? ''
  const resetsAt = endsIn(text, at).find((time) => at < time && time <= at + BLOCK)
  if (resetsAt === undefined) return null
  return { source: CLAUDE_CODE, name: CLAUDE_CODE, windowMinutes: BLOCK / MINUTE, resetsAt, usedPercent: 100, at }
}

function endsIn(text: string, at: number): number[] {
  const seconds = WITH_SECONDS.exec(text)?.[1]
  if (seconds !== undefined) return [Math.ceil(Number(seconds) / 60) * MINUTE]
  const [, hour, minute = '0', half, zone] = WITH_CLOCK.exec(text) ?? []
  const clock = zone === undefined ? null : clockIn(zone)
  if (clock === null) return []
  const wanted = ((Number(hour) % 12) + (half === 'p' ? 12 : 0)) * 60 + Number(minute)
  const next = at - (at % MINUTE) + ((wanted - clock(at) + MINUTES_A_DAY) % MINUTES_A_DAY) * MINUTE
  // The clocks may change in between.
  return [next, next - HOUR, next + HOUR].filter((time) => clock(time) === wanted)
}

/** Gives the minutes since midnight that a zone's clocks show. `null` for a zone that is not known here. */
function clockIn(timeZone: string): ((time: number) => number) | null {
  try {
    const format = new Intl.DateTimeFormat('en-GB', { timeZone, timeStyle: 'short' })
    return (time) => {
      const [hours, minutes] = format.format(time).split(':')
      return Number(hours) * 60 + Number(minutes)
    }
  } catch {
    return null
  }
}
