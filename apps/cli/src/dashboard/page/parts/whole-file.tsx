import type { ComponentChildren } from 'preact'
import { useState } from 'preact/hooks'
import { flagsOf } from '../choice.ts'
import type { View } from '../view.ts'

/** For figures that take a replay of the requests, which the page lacks. Under a choice, they must not pass for its own. */
export function WholeFile({ view, command, children }: { view: View; command: string; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false)
  const { data, choice, isNarrowed } = view
  if (!isNarrowed) return <>{children}</>
  const flags = data.anonymized ? null : flagsOf({ ...data.filter, ...choice })
  const source = data.demo ? ' --demo' : data.team ? ' --db' : ''
  return (
    <>
      <p class="empty">
        This was worked out for the whole file.
        {flags !== null && (
          <>
            {' '}
            For your choice, run <code>{`interkit ${command} ${flags}${source}`}</code>
          </>
        )}
      </p>
      <button type="button" class="more" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {isOpen ? 'Hide it' : "Show the whole file's"}
      </button>
      {isOpen && children}
    </>
  )
}
