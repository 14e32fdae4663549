import type { Usage } from '@interkit/stat-core'
import type { Gaps } from '@interkit/stat-core/ledger'
import { plain } from '../../print/safe-text.ts'
import { caution } from '../../print/terminal.ts'
import { wrap } from '../../print/text.ts'
import { gapSentences } from '../../wording/gaps.ts'

export function gapsView(report: Gaps & { totals: Usage }, width: number): string[] {
  const sentences = gapSentences(report)
  return sentences.length === 0
    ? []
    : ['', caution('Left out'), ...sentences.flatMap((text) => wrap(`• ${plain(text)}`, width, 2))]
}
