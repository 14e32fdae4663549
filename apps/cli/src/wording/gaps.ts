import type { Usage } from '@interkit/stat-core'
import type { Gaps, PriceGaps, UnloggedGaps } from '@interkit/stat-core/ledger'
import { compact, count, percent, usd } from '../print/format.ts'

const NAMED_MODELS = 3
const HOW_TO_PRICE = '`interkit prices refresh` may find one, and `interkit prices` shows how to add one.'

/** For the reports that list no gaps of their own. */
export function priceCaveats({ unpricedModels, estimatedModels }: PriceGaps): string[] {
  return [
    unpricedModels.length > 0 && `Left out: Some cost, with no price for ${someOf(unpricedModels)}. ${HOW_TO_PRICE}`,
    estimatedModels.length > 0 && `Left out: ${estimateSentence(estimatedModels)}`,
  ].filter((sentence) => sentence !== false)
}

function estimateSentence(models: readonly string[]): string {
  return `Exact rates for ${someOf(models)}: the cost uses estimates. See \`interkit prices\`.`
}

function someOf(models: readonly string[]): string {
  return models.slice(0, NAMED_MODELS).join(', ') + (models.length > NAMED_MODELS ? ', …' : '')
}

export function unloggedSentences({ unloggedRequests, unloggedRouting }: UnloggedGaps): string[] {
  return [
    unloggedRequests > 0 &&
      `At least ${count(unloggedRequests, 'request')} whose usage was never logged (interrupted replies, some compactions and titles).`,
    unloggedRouting.length > 0 &&
      `Any requests that ${unloggedRouting.join(' or ')} made to pick a model for you (its "auto" setting). It does not log them.`,
  ].filter((sentence) => sentence !== false)
}

/** What the totals leave out, a sentence each. */
export function gapSentences(report: Gaps & { totals: Usage; requestsOutsidePlan?: number }): string[] {
  const { totals, unpricedModels, estimatedModels, unattributedUsd, unattributedUnpricedTokens } = report
  const { damagedLines, unreadableFiles, misdatedRequests, missingSubagents } = report
  const { requestsOutsidePlan = 0 } = report
  const incomplete = `${count(totals.incompleteRequests, 'request')} (${percent(totals.incompleteRequests / totals.requests)})`
  return [
    totals.unpricedRequests > 0 &&
      `The cost of ${count(totals.unpricedRequests, 'request')}: no price for ${someOf(unpricedModels)}. ${HOW_TO_PRICE}`,
    estimatedModels.length > 0 && estimateSentence(estimatedModels),
    totals.incompleteRequests > 0 && `Some tokens of ${incomplete}, whose final count was never logged.`,
    ...unloggedSentences(report),
    unattributedUsd > 0 &&
      `At least ${usd(unattributedUsd)} that Claude Code counted but never itemised (titles, searches).`,
    unattributedUnpricedTokens > 0 &&
      `${compact(unattributedUnpricedTokens)} tokens that were never itemised and have no price.`,
    missingSubagents > 0 &&
      `The cost of ${count(missingSubagents, 'subagent')} that these sessions started: no transcript was found.`,
    damagedLines > 0 && `${count(damagedLines, 'unreadable line')} in the transcripts. See \`interkit status\`.`,
    unreadableFiles > 0 && `${count(unreadableFiles, 'unreadable file')}. See \`interkit status\`.`,
    requestsOutsidePlan > 0 &&
      `${count(requestsOutsidePlan, 'request')} that no Claude plan pays for, and so no block holds.`,
    misdatedRequests > 0 && `${count(misdatedRequests, 'request')} with no date, or one in the future.`,
  ].filter((sentence) => sentence !== false)
}
