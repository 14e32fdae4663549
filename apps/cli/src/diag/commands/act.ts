import type { Action } from '@interkit/helm-kit'
import { type Journey, type JourneyReport, readJourneys, runJourney } from '@interkit/helm-kit/client'
import { InterkitError } from '@interkit/stat-core'
import { COULD_NOT_RUN } from '../../command/exit-codes.ts'
import { printResult } from '../../command/result.ts'
import { warn } from '../../print/terminal.ts'
import type { ActionFlags, AppFlags } from '../flags.ts'
import { actionOf, appOf, parseInput, wordsOf } from '../input.ts'
import { changesView, controlView } from '../views/changes.ts'
import { assertionView, journeysView } from '../views/checks.ts'

export async function control(name: string, input: string[], flags: AppFlags): Promise<void> {
  const reply = await appOf(flags).control(name, parseInput(input))
  printResult(reply, controlView, flags)
  for (const notice of [reply.warning, reply.pending]) if (notice) warn(notice)
}

export async function diff(words: string[], flags: AppFlags & ActionFlags & { filter?: string[] }): Promise<void> {
  const ways = [words[0], flags.control, flags.steps].filter((way) => way !== undefined).length
  if (ways > 1 || (ways === 0 && flags.before === undefined))
    throw new InterkitError('INVALID_INPUT', 'Name one action, as in diff 10 or diff add sku=mug, or give --before.')
  const request = { ...actionOf(flags), ...spokenAction(words), filter: flags.filter }
  printResult(await appOf(flags).diff(request), changesView, flags)
}

export async function assert(expression: string, flags: AppFlags & ActionFlags & { wait?: number }): Promise<void> {
  const reply = await appOf(flags).assert(expression, { ...actionOf(flags), wait_ms: flags.wait })
  if (reply.error === undefined || flags.json) printResult(reply, assertionView, flags, reply.result)
  if (reply.error === undefined) return
  warn(`interkit: ${reply.error}`)
  process.exitCode = COULD_NOT_RUN
}

export async function journey(files: string[], flags: AppFlags): Promise<void> {
  const planned: Journey[] = []
  for (const file of files) planned.push(...(await readJourneys(file)))

  const app = appOf(flags)
  const journeys: JourneyReport[] = []
  for (const each of planned) journeys.push(await runJourney(app, each))
  const passed = journeys.every((each) => each.passed)
  printResult({ passed, journeys }, journeysView, flags, passed)
}

/** `100`, `step 100` or `add sku=mug`. interhelm's manuals put it all in one pair of quotes. */
function spokenAction(words: string[]): Action {
  const [first, ...rest] = words.length === 1 ? wordsOf(words.join()) : words
  if (first === undefined) return {}
  const steps = /^(?:step )?(\d+)$/.exec([first, ...rest].join(' '))?.[1]
  return steps === undefined ? { control: first, input: parseInput(rest) } : { steps: Number(steps) }
}
