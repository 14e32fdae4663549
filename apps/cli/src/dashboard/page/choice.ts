// What the reader has chosen lives in the address, so that it can be shared, and Back undoes it.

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

export function useChoice(): Choice {
  const [hash, setHash] = useState(location.hash)
  useEffect(() => {
    const follow = () => setHash(location.hash)
    follow()
    addEventListener('hashchange', follow)
    return () => removeEventListener('hashchange', follow)
  }, [])
  return useMemo(
    () =>
      Object.fromEntries(
        [...new URLSearchParams(hash.slice(1))].filter(([name, value]) => Object.hasOwn(LABELS, name) && value),
      ),
    [hash],
  )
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
