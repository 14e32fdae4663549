import type { HookHandler } from '../hook.ts'
import { keepLegacyCurrent } from '../legacy.ts'
import { suggestJourneysOnCommit, suggestJsonOverScreenshot } from '../nudges/advice.ts'
import { warnOfWorseHealth } from '../nudges/health.ts'

/** For tool calls in a project with diagnostics: tells the model of worse health, and of cheaper ways to check the app. */
export const NUDGE_HANDLERS: readonly HookHandler[] = [
  warnOfWorseHealth,
  suggestJourneysOnCommit,
  suggestJsonOverScreenshot,
  keepLegacyCurrent,
]
