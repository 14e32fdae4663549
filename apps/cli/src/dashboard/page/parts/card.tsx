import type { ComponentChildren } from 'preact'
import { integer } from '../../../print/format.ts'
import type { PageData } from '../data.ts'

interface CardProps {
  title: string
  /** Of the row's twelve columns. */
  span?: 5 | 6 | 7 | 12
  /** Shown in place of the contents: why there is nothing, and how to get something. */
  empty?: string | false
  note?: string | false
  children?: ComponentChildren
}

export function Card({ title, span = 12, empty = false, note = false, children }: CardProps) {
  return (
    <section class={`card span-${span}`} aria-label={title}>
      <h3>{title}</h3>
      {empty === false ? children : <Sentence kind="empty" text={empty} />}
      {empty === false && note && <Sentence kind="note" text={note} />}
    </section>
  )
}

export function Sentence({ kind, text }: { kind: 'empty' | 'note' | 'plain'; text: string }) {
  const parts = text.split(/`([^`]+)`/)
  return <p class={kind}>{parts.map((part, index) => (index % 2 === 1 ? <code key={part}>{part}</code> : part))}</p>
}

export function cutNote({ omitted }: PageData, list: PageData['omitted'][number]['list']): string {
  const cut = omitted.find((omission) => omission.list === list)
  return cut === undefined ? '' : `The first ${integer(cut.shown)} of ${integer(cut.total)} ${list}. `
}
