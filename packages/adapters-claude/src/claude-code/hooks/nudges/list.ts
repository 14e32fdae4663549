// Apart from the other lists, since what these handlers load lazily would weigh on every hook's bundle.

import type { HookHandler } from '../hook.ts'
import { keepLegacyCurrent } from '../upkeep.ts'
import { suggestJourneysOnCommit, suggestJsonOverScreenshot } from './advice.ts'
import { warnOfWorseHealth } from './health.ts'

/** For tool calls in a project with diagnostics: tells the model of worse health, and of cheaper ways to check the app. */
export const NUDGE_HANDLERS: readonly HookHandler[] = [
  warnOfWorseHealth,
  suggestJourneysOnCommit,
  suggestJsonOverScreenshot,
  keepLegacyCurrent,
]
