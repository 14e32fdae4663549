import type { Adoption, Review } from '@interkit/adapters-claude'
import type { Lever, WhatifReport } from '@interkit/stat-core/ledger'
import { NOTHING_MATCHES } from '../../command/notices.ts'
import { count, localTime, percent, usd } from '../../print/format.ts'
import { plain } from '../../print/safe-text.ts'
import { accent, bold, dim } from '../../print/terminal.ts'
import { paragraph, wrap } from '../../print/text.ts'
import { rangeOf } from '../../wording/metrics.ts'
import { idleDaysNotice } from '../../wording/report.ts'

const INDENT = 3
const TOOK_EFFECT = {
  yes: 'It took effect.',
  partly: 'It took effect only in part.',
  no: 'It did not take effect.',
  unknown: 'It is too soon to tell whether it took effect.',
}

export function whatifView(report: WhatifReport, width: number): string[] {
  const { actualUsd, scenarioUsd, levers, isSearch, days, spannedDays } = report
  if (actualUsd === 0) return wrap(NOTHING_MATCHES, width)
  const spent = `${usd(actualUsd)} over ${count(Math.round(days), 'day')}`
  if (levers.length === 0)
    return paragraph(`No change of cache, compaction or model would save a hundredth of the ${spent}.`, width)
  const change = `${percent(Math.abs(1 - scenarioUsd / actualUsd))} ${scenarioUsd > actualUsd ? 'more' : 'less'}`
  const idle = levers.some(({ monthly }) => monthly !== null) ? idleDaysNotice(spannedDays, days) : []
  const closing = [
    levers.length > 1 && 'Each amount is on top of the changes above it.',
    isSearch && spannedDays > 60 && 'For recent work alone, add --since with a date.',
    'Nothing was changed. Once you have made a change, note it with the command under it, and `interkit whatif review` will check the saving.',
  ]
  return [
    ...wrap(
      `You spent ${bold(spent)}. With ${levers.length === 1 ? 'this change' : 'these changes'}, the same work would have cost ${bold(usd(scenarioUsd))}, ${change}.`,
      width,
    ),
    ...idle.flatMap((text) => wrap(text, width)),
    ...levers.flatMap((lever, index) => ['', ...leverView(lever, index + 1, actualUsd, width)]),
    '',
    ...paragraph(closing.filter(Boolean).join(' '), width).map(dim),
  ]
}

function leverView(lever: Lever, number: number, actualUsd: number, width: number): string[] {
  const { title, savedUsd, monthly, assumptions, setting, mayAffectQuality } = lever
  const sign = savedUsd < 0 ? -1 : 1
  const [low = 0, high = 0] = [monthly?.lowUsd ?? 0, monthly?.highUsd ?? 0]
    .map((end) => sign * end)
    .sort((a, b) => a - b)
  const pace =
    monthly === null
      ? ''
      : `, about ${usd(sign * monthly.savedUsd)} a month (${low < 0 ? `up to ${usd(high)}, or it could go the other way` : `${usd(low)} to ${usd(high)}`})`
  const amount = `${sign < 0 ? 'Costs' : 'Saves'} ${bold(usd(sign * savedUsd))}${sign < 0 ? ' more' : ''} (${percent((sign * savedUsd) / actualUsd)})${pace}.`
  const indent = ' '.repeat(INDENT)
  return [
    ...wrap(
      `${number}. ${bold(plain(title))}${mayAffectQuality ? '' : ', which cannot affect quality'}`,
      width,
      INDENT,
    ),
    ...wrap(indent + amount, width, INDENT),
    ...paragraph(plain(assumptions.join(' ')), width, INDENT).map(dim),
    // Not wrapped, so that they can be copied.
    ...(savedUsd <= 0
      ? []
      : [...settingLines(setting), `${indent}Then: interkit whatif adopt ${plain(flagsOf(lever))}`].map(accent)),
  ]
}

function settingLines(setting: Lever['setting']): string[] {
  const members = JSON.stringify(setting, null, 1).replace(/\s+/g, ' ').slice(2, -2)
  return setting === null ? [] : [`${' '.repeat(INDENT)}In Claude Code's settings.json: ${plain(members)}`]
}

function flagsOf({ key, value, for: target }: Lever): string {
  const flag = { cache: '--cache', 'fixed-prompt': '--trim-prompt', compaction: '--compact-at', model: '--use-model' }[
    key
  ]
  return `${flag} ${value}${target === 'all' ? '' : ` --for ${/^[\w:-]+$/.test(target) ? target : `'${target.replaceAll("'", "'\\''")}'`}`}`
}

export function adoptedView(adopted: Adoption[], width: number): string[] {
  return [
    ...adopted.flatMap(({ title, predictedPercent, setting }) => [
      ...paragraph(plain(`Noted: ${title}. Predicted: ${savingText(predictedPercent)}.`), width),
      ...settingLines(setting).map(accent),
    ]),
    ...paragraph('interkit changes no setting itself. After a few sessions, run `interkit whatif review`.', width).map(
      dim,
    ),
  ]
}

export function undoneView(removed: Adoption[], width: number): string[] {
  const notes = removed.map(({ title }) => `No longer noted: ${title}.`)
  return [...notes, 'Your settings are as you left them.'].flatMap((line) => paragraph(plain(line), width))
}

export function reviewView(reviews: Review[], width: number): string[] {
  if (reviews.length === 0)
    return paragraph(
      'No change is noted yet. `interkit whatif` finds some, and `interkit whatif adopt` notes one.',
      width,
    )
  return reviews.flatMap((review, index) => [
    ...(index === 0 ? [] : ['']),
    ...review.changes.flatMap(({ title, at, tookEffect, evidence }) => [
      ...wrap(`${bold(plain(title))}, since ${localTime(at)}`, width),
      ...paragraph(`${TOOK_EFFECT[tookEffect]} ${evidence}`, width, INDENT),
    ]),
    ...paragraph(`Predicted: ${savingText(review.predictedPercent)}.`, width, INDENT),
    ...realisedText(review).flatMap((text) => paragraph(text, width, INDENT)),
  ])
}

function savingText(saving: number): string {
  return `${percent(Math.abs(saving) / 100)} ${saving < 0 ? 'more' : 'less'}`
}

function realisedText({ realisedPercent, interval, verdict, before, after, wait }: Review): string[] {
  const outlook = {
    better: 'That is a saving, by more than chance explains.',
    worse: 'That is dearer, by more than chance explains.',
    undecided: `That could still be chance. ${wait === null ? 'There are too few sessions around the change ever to settle it.' : waitText(wait)}`,
  }[verdict]
  if (realisedPercent === null)
    return [
      wait === null
        ? 'There are too few prompts around the change to compare.'
        : `No prompt has been made since. ${waitText(wait)}`,
    ]
  const range = interval.lower === null && interval.upper === null ? '' : ` (${rangeOf(interval, savingText)})`
  return [
    `Realised: ${savingText(realisedPercent)}${range}. A prompt cost ${usd(before.costPerPromptUsd)} in the ${count(before.sessions, 'session')} before, and ${usd(after.costPerPromptUsd)} in the ${count(after.sessions, 'session')} since.`,
    outlook,
  ]
}

function waitText({ sessions, days }: NonNullable<Review['wait']>): string {
  return `Wait for about ${count(sessions, 'more session')}${days === null ? '' : `, or ${count(Math.ceil(days), 'day')} at this pace`}.`
}
