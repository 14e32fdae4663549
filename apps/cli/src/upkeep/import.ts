import { createReadStream } from 'node:fs'
import { InterkitError, type TranscriptFile } from '@interkit/stat-core'
import type { ImportResult } from '@interkit/stat-core/ledger'
import type { JsonFlag } from '../command/options.ts'
import { printResult } from '../command/result.ts'
import { withInterkit } from '../command/with-interkit.ts'
import { cost, count, integer, usd } from '../print/format.ts'
import { plain } from '../print/safe-text.ts'
import { terminalWidth } from '../print/terminal.ts'
import { paragraph } from '../print/text.ts'
import { unloggedSentences } from '../wording/gaps.ts'

const STDIN = '-'
const MAX_CHARACTERS = 256e6

export async function importFiles(paths: string[], flags: JsonFlag): Promise<void> {
  if (paths.length === 0 && process.stdin.isTTY) {
    throw new InterkitError(
      'INVALID_INPUT',
      'Name a file, or pipe a run in: claude -p … --output-format json | interkit import',
    )
  }
  const files: TranscriptFile[] = []
  for (const path of paths.length === 0 ? [STDIN] : paths) files.push(await read(path))
  await withInterkit({}, async ({ ledger }) => printResult(await ledger.import(files), view, flags))
}

async function read(path: string): Promise<TranscriptFile> {
  const name = path === STDIN ? 'The input' : path
  let text = ''
  try {
    for await (const chunk of (path === STDIN ? process.stdin : createReadStream(path)).setEncoding('utf8')) {
      text += chunk
      if (text.length > MAX_CHARACTERS) break
    }
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException
    throw new InterkitError('INVALID_INPUT', `${name} cannot be read (${code}). Check that it is the path of a file.`)
  }
  if (text.length <= MAX_CHARACTERS) return { path: name, text }
  throw new InterkitError('INVALID_INPUT', `${name} is over 256 MB, the limit. Split it between two runs.`)
}

function view(result: ImportResult): string[] {
  const { totals, sessionIds, requestsAdded, unattributedUsd, skipped, ignoredFiles } = result
  const news = requestsAdded === totals.requests ? '' : ` ${integer(requestsAdded)} of them were new.`
  const unread = skipped.broken + skipped.invalidUsage + skipped.tooLong
  const leftOut = [
    totals.unpricedRequests > 0 && `The cost of ${count(totals.unpricedRequests, 'request')} with no price.`,
    totals.incompleteRequests > 0 &&
      `Some output of ${count(totals.incompleteRequests, 'request')}, whose final count was never logged.`,
    ...unloggedSentences(result),
    unattributedUsd > 0 && `At least ${usd(unattributedUsd)} that Claude Code counted but never itemised.`,
    unread > 0 && `${count(unread, 'unreadable line')}.`,
    ...ignoredFiles.map((path) => `${plain(path)}, which is no transcript.`),
  ]
  return [
    `${cost(totals)} for ${count(totals.requests, 'request')} in ${count(sessionIds.length, 'session')}.${news}`,
    ...leftOut.flatMap((sentence) => (sentence === false ? [] : `Left out: ${sentence}`)),
  ].flatMap((sentence) => paragraph(sentence, terminalWidth()))
}
