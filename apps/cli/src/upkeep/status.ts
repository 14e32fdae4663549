import type { InterkitStatus, SyncProblem } from '@interkit/adapters-claude'
import { importedNotice, richerBackupNotice } from '../command/notices.ts'
import type { JsonFlag } from '../command/options.ts'
import { printResult } from '../command/result.ts'
import { withInterkit } from '../command/with-interkit.ts'
import { bytes, count, duration, localTime } from '../print/format.ts'
import { terminalWidth } from '../print/terminal.ts'
import { labelled } from '../print/text.ts'

const LISTED_FILES = 10
const FAILING: Record<SyncProblem['kind'], string> = {
  'no-cli': 'The plugin could not start a sync',
  unfinished: 'In the background',
  failed: 'The sync in the background',
  config: 'The sync in the background',
  push: 'The push in the background',
  backup: 'The backup in the background',
}

export function status({ json }: JsonFlag): Promise<void> {
  return withInterkit({}, async (interkit) => {
    printResult(await interkit.status(), statusView, { json })
  })
}

function statusView(status: InterkitStatus): string[] {
  const { database, config, stored, firstRequestAt, lastRequestAt, syncProblem } = status
  const sections: [label: string, lines: string[]][] = [
    ['Reads', folderLines(status)],
    [
      'Writes',
      [
        `${database.path} (${database.format === 0 ? 'not there yet' : `${bytes(database.bytes)}, format ${database.format}`})`,
      ],
    ],
    ['Read-only', status.readOnly === null ? [] : [`reports work, and read what is new. ${status.readOnly.message}`]],
    ['Config', [config.exists ? config.path : `${config.path} (not there, so defaults apply)`]],
    [
      'Stored',
      [
        `${count(stored.requests, 'request')}, ${count(stored.sessions, 'session')}, ${count(stored.subagentRuns, 'subagent run')}, ${count(stored.toolCalls, 'tool call')}, ${count(stored.prompts, 'prompt')}`,
        ...(firstRequestAt && lastRequestAt
          ? [`from ${localTime(firstRequestAt)} to ${localTime(lastRequestAt)}`]
          : []),
      ],
    ],
    ['Limits', status.limits.map(limitLine)],
    ['Imported', status.importedHistory === null ? [] : [importedNotice(status.importedHistory)]],
    ['Fresh', freshness(status)],
    ['Backups', backupLines(status)],
    [
      'Failing',
      syncProblem === null ? [] : [`${localTime(syncProblem.at)} ${FAILING[syncProblem.kind]}: ${syncProblem.message}`],
    ],
    ['Warning', status.warnings],
    ['Journal', journalLines(status)],
    ['Skipped', skipped(status)],
    [
      'Earlier',
      status.hookFailures.map(
        ({ at, hook, message, count: times }) =>
          `${localTime(at)} ${hook} failed${times === 1 ? '' : ` ${times} times`}: ${message}`,
      ),
    ],
  ]
  return labelled(sections, terminalWidth())
}

function limitLine({
  source,
  name,
  windowMinutes,
  usedPercent,
  resetsAt,
  at,
}: InterkitStatus['limits'][number]): string {
  const window = windowMinutes % 1440 === 0 ? `${windowMinutes / 1440}-day` : `${windowMinutes / 60}-hour`
  const allowance = name === source ? source : `${source} (${name})`
  return `${allowance}: ${Math.round(usedPercent)}% of the ${window} limit used by ${localTime(at)}; it resets ${localTime(resetsAt)}`
}

function folderLines({ folders }: InterkitStatus): string[] {
  return folders.flatMap(({ source, path, exists }, index) => [
    ...(source === folders[index - 1]?.source ? [] : [`${source}:`]),
    `  ${path}${exists ? '' : ' (not there)'}`,
  ])
}

function freshness({ filesFound, filesPending, bytesPending, lastChangeAt }: InterkitStatus): string[] {
  const found = count(filesFound, 'transcript')
  return [
    filesPending === 0
      ? `up to date with ${found}`
      : `${filesPending} of ${found} changed (${bytes(bytesPending)}); the next report or sync reads them`,
    lastChangeAt === null
      ? 'nothing has been read yet'
      : `last read ${duration(Date.now() - Date.parse(lastChangeAt))} ago`,
  ]
}

function backupLines({ backups }: InterkitStatus): string[] {
  if (backups === null) return []
  const { folder, count: kept, bytes: size, latestAt, failure, richer, setAside } = backups
  return [
    latestAt === null ? 'none yet' : `${kept} in ${folder} (${bytes(size)}), the latest of ${localTime(latestAt)}`,
    ...(failure === null ? [] : [`${localTime(failure.at)} one failed: ${failure.message}`]),
    ...richer.map(richerBackupNotice),
    ...setAside.map(
      (file) => `${file.path} (${bytes(file.bytes)}) was set aside by a restore; remove it if you miss nothing`,
    ),
  ]
}

function journalLines({ journal }: InterkitStatus): string[] {
  if (journal === null) return []
  const { path, bytesPending, damagedLines } = journal
  return [
    `${path} (${bytesPending === 0 ? 'nothing' : bytes(bytesPending)} waiting for a sync)`,
    ...(damagedLines === 0
      ? []
      : [`${count(damagedLines, 'damaged line')} passed over; a killed writer can leave one`]),
  ]
}

function skipped({ skipped, damagedFiles, unreadable, filesPending }: InterkitStatus): string[] {
  const reasons: [lines: number, why: string][] = [
    [skipped.broken, 'not valid JSON'],
    [skipped.invalidUsage, 'token counts that are missing or make no sense'],
    [skipped.tooLong, 'over 64 MB or a million values'],
    [skipped.unfinishedLines, 'unfinished at the end of a file, and read once complete'],
    ...Object.entries(skipped.unknownTypes).map(([type, lines]): [number, string] => [
      lines,
      `of the unknown type "${type}"`,
    ]),
  ]
  const files = [
    ...unreadable.map(({ path, reason }) => `${path}: ${reason}`),
    ...damagedFiles.map(({ path, lines }) => `${path}: ${count(lines, 'unreadable line')}`),
  ]
  const lines = [
    ...reasons.filter(([lines]) => lines > 0).map(([lines, why]) => `${count(lines, 'line')}: ${why}`),
    ...files.slice(0, LISTED_FILES),
    ...(files.length > LISTED_FILES ? [`${count(files.length - LISTED_FILES, 'more file')}, which --json lists`] : []),
  ]
  return lines.length === 0 ? [filesPending > 0 ? 'nothing in what has been read' : 'nothing'] : lines
}
