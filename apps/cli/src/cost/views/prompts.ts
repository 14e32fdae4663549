import type { PromptRow, PromptsReport } from '@interkit/stat-core/ledger'
import { compact, cost, count, localTime, percent, shortId, shortNames, usd } from '../../print/format.ts'
import { plain } from '../../print/safe-text.ts'
import { bold, dim } from '../../print/terminal.ts'
import { pad, paragraph, shorten, wrap } from '../../print/text.ts'

export function promptsView(report: PromptsReport, width: number): string[] {
  const { rows, prompts, topShare, withoutPromptUsd, timezone } = report
  const rest =
    withoutPromptUsd < 0.005
      ? []
      : paragraph(`Left out: ${usd(withoutPromptUsd)} of work that follows no known prompt.`, width)
  if (rows.length === 0) return ['No prompt matches.', ...rest]
  const nameOf = shortNames(rows.map(({ project }) => project))
  const margin = Math.max(...rows.map((row) => cost(row).length))
  const top = topShare === null ? '' : ` The dearest 5% made ${percent(topShare)} of it.`
  return [
    ...wrap(`${count(prompts, 'prompt')} cost ${bold(cost(report))}.${top}`, width),
    ...rows.flatMap((row) => {
      const session = `session ${shortId(row.sessionId)}${row.sessionTitle === null ? '' : `, ${shorten(plain(row.sessionTitle), 40)}`}`
      const place = [row.at && localTime(row.at, timezone), nameOf(row.project), session].filter(Boolean).join(' · ')
      const text = row.text === null ? dim('(its text is not at hand)') : shorten(plain(row.text), width - margin - 2)
      return [
        '',
        `${bold(pad(cost(row), margin, 'right'))}  ${text}`,
        ...paragraph(whyOf(row), width, margin + 2),
        ...paragraph(plain(place), width, margin + 2).map(dim),
      ]
    }),
    ...(rows.length < prompts || rest.length > 0 ? [''] : []),
    ...(rows.length < prompts ? [dim('--limit lists more.')] : []),
    ...rest,
  ]
}

function whyOf({ reasons, requests, contextTokens, rebuildCostUsd, subagentCostUsd }: PromptRow): string {
  const work = `${count(requests, 'request')} on a context of ${requests > 1 ? 'up to ' : ''}${compact(contextTokens)} tokens`
  const rebuilt = reasons.includes('cache-rebuilt') ? `; ${usd(rebuildCostUsd)} went on rebuilding the cache` : ''
  return `${work}${rebuilt}${reasons.includes('subagents') ? `; subagents cost ${usd(subagentCostUsd)}` : ''}`
}
