import type { Usage } from '@interkit/stat-core'
import type { Gaps } from '@interkit/stat-core/ledger'
import { compact, count, percent, usd } from '../print/format.ts'
import { caution, plain } from '../print/terminal.ts'
import { wrap } from '../print/text.ts'

const NAMED_MODELS = 3

/** What the totals leave out, a sentence each. */
export function gapSentences(report: Gaps & { totals: Usage }): string[] {
  const { totals, unpricedModels, unattributedUsd, unattributedUnpricedTokens } = report
  const { damagedLines, unreadableFiles, misdatedRequests } = report
  const models =
    unpricedModels.slice(0, NAMED_MODELS).map(plain).join(', ') + (unpricedModels.length > NAMED_MODELS ? ', …' : '')
  const incomplete = `${count(totals.incompleteRequests, 'request')} (${percent(totals.incompleteRequests / totals.requests)})`
  return [
    totals.unpricedRequests > 0 &&
      `The cost of ${count(totals.unpricedRequests, 'request')}: no price for ${models}. \`interkit prices\` shows how to add one.`,
    totals.incompleteRequests > 0 && `Some output of ${incomplete}, whose final count was never logged.`,
    unattributedUsd > 0 &&
      `At least ${usd(unattributedUsd)} that Claude Code counted but never itemised (titles, searches).`,
    unattributedUnpricedTokens > 0 &&
      `${compact(unattributedUnpricedTokens)} tokens that were never itemised and have no price.`,
    damagedLines > 0 && `${count(damagedLines, 'unreadable line')} in the transcripts. See \`interkit status\`.`,
    unreadableFiles > 0 && `${count(unreadableFiles, 'unreadable file')}. See \`interkit status\`.`,
    misdatedRequests > 0 && `${count(misdatedRequests, 'request')} with no date, or one in the future.`,
  ].filter((sentence) => sentence !== false)
}

export function gapsView(report: Gaps & { totals: Usage }, width: number): string[] {
  const sentences = gapSentences(report)
  return sentences.length === 0
    ? []
    : ['', caution('Left out'), ...sentences.flatMap((text) => wrap(`• ${text}`, width, 2))]
}
