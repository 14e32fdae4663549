// What the reader has chosen lives in the address, so that it can be shared, and Back undoes it.

import type { UsageCube } from '@interkit/stat-core/ledger'
import { useEffect, useMemo, useState } from 'preact/hooks'

export const LABELS = {
  since: 'From',
  until: 'To',
  project: 'Project',
  source: 'Source',
  model: 'Model',
  branch: 'Branch',
  agent: 'Agent',
  bead: 'Bead',
  pr: 'Pull request',
  user: 'User',
  machine: 'Machine',
  session: 'Session',
}

export type Choosable = Exclude<keyof typeof LABELS, 'since' | 'until'>

/** Named as the CLI's flags. */
export type Choice = { [TName in keyof typeof LABELS]?: string | undefined }

/** A session may be named by the start of its id, as the page prints it. */
export function useChoice(sessions: readonly (string | null)[]): Choice {
  const [hash, setHash] = useState(location.hash)
  useEffect(() => {
    const follow = () => setHash(location.hash)
    follow()
    addEventListener('hashchange', follow)
    return () => removeEventListener('hashchange', follow)
  }, [])
  return useMemo(() => {
    const choice: Choice = Object.fromEntries(
      [...new URLSearchParams(hash.slice(1))].filter(([name, value]) => Object.hasOwn(LABELS, name) && value),
    )
    const { session } = choice
    const [only, other] = session ? sessions.filter((id) => id?.startsWith(session)) : []
    return only && other === undefined ? { ...choice, session: only } : choice
  }, [hash, sessions])
}

export function isDay(text: string | undefined): text is string {
  return text !== undefined && new Date(text).toJSON()?.slice(0, 10) === text
}

/** Why a choice can match nothing, as when its address was typed. */
export function problemOf({ since, until, ...wanted }: Choice, labels: UsageCube['labels']): string | null {
  const unreadable = [since, until].find((day) => day && !isDay(day))
  if (unreadable) return `"${unreadable}" is not a date. Write it as 2026-06-01.`
  if (since && until && since > until) return 'The first day is after the last.'
  const unknown = (Object.entries(wanted) as [Choosable, string][]).find(
    ([name, value]) => !labels[name].includes(value),
  )
  return unknown
    ? `This file has no ${LABELS[unknown[0]].toLowerCase()} called "${unknown[1]}". Choose one from the page.`
    : null
}

/** An empty fragment would scroll to the top. */
export function addressOf(choice: Choice): string {
  const given = Object.entries(choice).filter((entry): entry is [string, string] => Boolean(entry[1]))
  return `#${String(new URLSearchParams(given)) || 'all'}`
}

export function go(choice: Choice): void {
  location.hash = addressOf(choice)
}

/** The flags that give a command the same filter, or `null` where it has no flag for a part. */
export function flagsOf(filter: Record<string, string | undefined>): string | null {
  const entries = Object.entries(filter).filter((entry): entry is [string, string] => Boolean(entry[1]))
  if (entries.some(([name]) => ['pr', 'user', 'machine', 'tags'].includes(name))) return null
  const quoted = (value: string) => (/^[\w./:@-]+$/.test(value) ? value : `'${value.replaceAll("'", "'\\''")}'`)
  return entries.map(([name, value]) => `--${name} ${quoted(value)}`).join(' ')
}
