import type { RecordedObservation } from '@interkit/track-core'
import type { Acknowledgement, ResultsImport, Retraction } from '@interkit/track-core/store'
import { count, integer } from '../../print/format.ts'
import { plain } from '../../print/safe-text.ts'
import { type Column, table } from '../../print/table.ts'
import { terminalWidth } from '../../print/terminal.ts'
import { paragraph } from '../../print/text.ts'
import { figure } from '../../wording/metrics.ts'

const LISTED = 20

const RETRACTED_COLUMNS: Column<RecordedObservation>[] = [
  { title: 'Metric', cell: ({ metric }) => metric, isText: true },
  { title: 'Value', cell: ({ value }) => String(value) },
  { title: 'Observed', cell: ({ observedAt }) => observedAt, isText: true, dropOrder: 1 },
  { title: 'Id', cell: ({ id }) => id, isText: true, isWhole: true },
]

const say = (...sentences: (string | false)[]) => paragraph(plain(sentences.filter(Boolean).join(' ')), terminalWidth())

export function acknowledgedView({ metric, regression: { earlier, later } }: Acknowledgement): string[] {
  return say(
    `Accepted that ${metric} went from ${figure(earlier)} to ${figure(later)}. A further regression is reported anew.`,
    'Its target is still judged on its whole history: to judge the new level alone, set "since".',
  )
}

export function retractedView({ retracted, dryRun }: Retraction, { isTeam }: { isTeam: boolean }): string[] {
  if (retracted.length === 0) return ['No observation matches, so nothing was withdrawn.']
  const what = count(retracted.length, 'observation')
  const done = isTeam ? `The next \`interkit push\` withdraws ${what} from the team.` : `Withdrew ${what}.`
  return [
    ...table(RETRACTED_COLUMNS, retracted.slice(-LISTED), { width: terminalWidth() }),
    '',
    ...say(
      dryRun ? `This would withdraw ${what}, for good. Add --yes to do it.` : done,
      retracted.length > LISTED && `The latest ${LISTED} are listed.`,
    ),
  ]
}

export function importedView({
  added,
  known,
  withoutValue,
  withoutTime,
  summaryLines,
  relabelled,
  metrics,
  labels,
  dryRun,
}: ResultsImport): string[] {
  const notDefined = metrics.filter(({ isDefined }) => !isDefined).map(({ name }) => name)
  return say(
    `${dryRun ? 'Would add' : 'Added'} ${count(added, 'observation')}${known > 0 ? `; ${integer(known)} came in earlier` : ''}.`,
    `The file has ${metrics.map(({ name, observations }) => `${integer(observations)} of ${name}`).join(', ')}.`,
    known > 0 &&
      'Rows like those of an earlier import count once, and withdrawn ones stay out. If these are new results, give each row an id.',
    labels.length > 0 && `Labels to compare by: ${labels.join(', ')}.`,
    withoutValue > 0 && `Passed over ${count(withoutValue, 'row')} with no value.`,
    summaryLines.length > 0 && `Left out as totals or averages: line ${summaryLines.slice(0, LISTED).join(', ')}.`,
    relabelled > 0 &&
      `${count(relabelled, 'row')} may count twice: an earlier import had the same with a label more or less. \`interkit track retract <id>\` withdraws one.`,
    withoutTime > 0 &&
      'It has no times, so its rows are dated now, in no order, and would all be added again if the file changed.',
    notDefined.length > 0 && `Not defined yet: ${notDefined.join(', ')}.`,
  )
}
