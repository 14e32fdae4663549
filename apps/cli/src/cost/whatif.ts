import type { AdoptOptions } from '@interkit/adapters-claude'
import type { WhatifOptions } from '@interkit/stat-core/ledger'
import { DEMO_LABEL } from '../command/notices.ts'
import { filterOf, type ReportFlags } from '../command/options.ts'
import { withSyncedInterkit } from '../command/with-interkit.ts'
import { print, printJson, terminalWidth } from '../print/terminal.ts'
import { show } from './explain.ts'
import { adoptedView, reviewView, undoneView, whatifView } from './views/whatif.ts'

type ChangeFlags = Pick<WhatifOptions, 'useModel' | 'cache' | 'compactAt' | 'compactTo' | 'trimPrompt' | 'for'>

/** The demo's month, halfway through. Its made-up user changed nothing. */
const DEMO_ADOPTION = { compactAt: 100_000, at: '2026-12-04' }

function changesOf({ useModel, cache, compactAt, compactTo, trimPrompt, for: target }: ChangeFlags): ChangeFlags {
  return { useModel, cache, compactAt, compactTo, trimPrompt, for: target }
}

export function whatif(flags: ReportFlags & ChangeFlags): Promise<void> {
  return show(flags, ({ ledger }, filter) => ledger.whatif({ ...filter, ...changesOf(flags) }), whatifView)
}

export function adopt(flags: ReportFlags & ChangeFlags & Pick<AdoptOptions, 'at'>): Promise<void> {
  return withSyncedInterkit({ ...flags, stores: true }, async (interkit) => {
    const adopted = await interkit.adopt({ ...filterOf(flags), ...changesOf(flags), at: flags.at })
    if (flags.json) printJson({ adopted }, flags)
    else print(adoptedView(adopted, terminalWidth()))
  })
}

export function undo(flags: ReportFlags): Promise<void> {
  return withSyncedInterkit({ ...flags, stores: true }, async (interkit) => {
    const removed = await interkit.undoAdoption()
    if (flags.json) printJson({ removed }, flags)
    else print(undoneView(removed, terminalWidth()))
  })
}

export function review(flags: ReportFlags): Promise<void> {
  return withSyncedInterkit(flags, async (interkit) => {
    if (flags.demo) await interkit.adopt(DEMO_ADOPTION)
    const reviews = await interkit.review()
    if (flags.json) printJson({ reviews }, flags)
    else print([...(flags.demo ? [DEMO_LABEL] : []), ...reviewView(reviews, terminalWidth())])
  })
}
