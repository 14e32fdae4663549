import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { createInterface } from 'node:readline/promises'
import { interkitHome } from '@interkit/stat-core/journal'
import { type Command, CommanderError } from 'commander'
import { COULD_NOT_RUN } from '../../command/exit-codes.ts'
import { withFlagNames } from '../../command/flag-names.ts'
import { dim, print, warn } from '../../print/terminal.ts'
import type { AppFlags } from '../flags.ts'
import { appOf, unquoted, wordsOf } from '../input.ts'
import { complete } from './complete.ts'

const HISTORY_LINES = 500

/**
 * Runs each line as a `diag` command. Lines from a pipe are a script, whose exit code is the worst of theirs.
 * A command remembers the flags of the line before, so each line gets its own from `freshDiag`.
 */
export async function repl(flags: AppFlags, freshDiag: () => Command): Promise<void> {
  const app = appOf(flags)
  await app.health()
  const isTerminal = process.stdin.isTTY === true && process.stdout.isTTY === true
  const prompt = createInterface({
    input: process.stdin,
    output: isTerminal ? process.stdout : undefined,
    prompt: 'diag> ',
    history: loadHistory(),
    historySize: HISTORY_LINES,
    completer: (line) => complete(app, freshDiag(), line),
  })
  let isOpen = true
  prompt.on('history', saveHistory).on('close', () => {
    isOpen = false
  })
  // The prompt keeps Ctrl-C from the process. It should end a watch that is running, or else the session.
  prompt.on('SIGINT', () => process.emit('SIGINT') || prompt.close())

  if (isTerminal) print([dim(`Connected to ${app.url}. Tab completes, help lists the commands, and exit leaves.`)])
  let worst = 0
  prompt.prompt()
  for await (const line of prompt) {
    const args = argumentsOf(line)
    if (args[0] === 'exit' || args[0] === 'quit') break
    if (args.length > 0 && !args[0]?.startsWith('#'))
      worst = Math.max(worst, await run(freshDiag(), args, { ...flags, url: app.url }))
    if (isOpen) prompt.prompt()
  }
  prompt.close()
  process.exitCode = isTerminal ? 0 : worst
}

async function run(diag: Command, args: string[], flags: AppFlags): Promise<number> {
  for (const command of diag.commands) {
    for (const [flag, value] of Object.entries(flags)) command.setOptionValue(flag, value)
    if (command.name() === 'repl') command.action(() => warn('This is the prompt already.'))
  }
  process.exitCode = 0
  try {
    await diag.parseAsync(args, { from: 'user' })
    return process.exitCode
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : COULD_NOT_RUN
    const command = diag.commands.find((each) => [each.name(), ...each.aliases()].includes(args[0] ?? ''))
    warn(`interkit: ${withFlagNames((error as Error).message, command)}`)
    return COULD_NOT_RUN
  }
}

/** A line at the prompt as arguments. An expression needs no quotes around it, and keeps those inside it. */
function argumentsOf(line: string): string[] {
  const words = wordsOf(line.replace(/^\s*(?:interkit\s+)?diag\s/, ''))
  if (words[0] !== 'assert') return words.map(unquoted)
  const firstFlag = words.findIndex((word) => /^--[a-z]/.test(word))
  const end = firstFlag === -1 ? words.length : firstFlag
  const expression = words.slice(1, end).join(' ')
  return ['assert', ...(expression === '' ? [] : [expression]), ...words.slice(end)].map(unquoted)
}

const historyFile = () => join(interkitHome(process.env), 'diag', 'repl-history')

/** The newest line first. */
function loadHistory(): string[] {
  try {
    return readFileSync(historyFile(), 'utf8').split('\n').filter(Boolean)
  } catch {
    return []
  }
}

/** For its owner only, since a control's input may hold a password. */
function saveHistory(lines: readonly string[]): void {
  try {
    mkdirSync(dirname(historyFile()), { recursive: true, mode: 0o700 })
    writeFileSync(historyFile(), lines.join('\n'), { mode: 0o600 })
  } catch {
    // A home that cannot be written to costs the history, and should not cost the session.
  }
}
