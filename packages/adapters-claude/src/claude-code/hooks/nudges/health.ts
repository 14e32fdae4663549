import { dirname, resolve } from 'node:path'
import { discoverApp } from '@interkit/helm-kit/discover'
import { textOf } from '../../../host/json.ts'
import { readState, sessionFile, writeState } from '../../../host/state-files.ts'
import { type HookHandler, type HookInput, isShell } from '../hook.ts'
import type { Baseline } from './look.ts'

const BETWEEN_LOOKS_MS = 5000
const QUIET_AFTER_WARNING_MS = 60_000
/** An edit shows only once the app is rebuilt, so the commands that follow it get a look too. */
const REBUILD_WINDOW_MS = 10 * 60_000

const EDIT_TOOLS = ['Edit', 'MultiEdit', 'Write']
const SOURCE_FILE =
  /\.(?:[cm]?[jt]sx?|vue|svelte|rs|go|py|rb|php|java|kt|scala|swift|dart|cs|c|cc|cpp|h|hpp|zig|exs?|lua|gd|sql)$/i

/** The app whose source a session edited last. */
interface Watch {
  url: string
  editedAt: number
  nextLookAt: number
  baseline: Baseline | null
}

/** After a source edit and the commands that follow it, says so if the project's app is less healthy than it was. */
export const warnOfWorseHealth: HookHandler = async (input, { locations, now }) => {
  const url = urlOfEditedApp(input)
  if (url === null && !isShell(input.tool)) return undefined

  const path = sessionFile(locations, input.sessionId, 'health-nudge')
  const known = readState<Watch>(path)
  const watch =
    url === null ? known : { nextLookAt: now, baseline: null, ...(known?.url === url && known), url, editedAt: now }
  if (watch === null || now - watch.editedAt > REBUILD_WINDOW_MS) return undefined
  if (now < watch.nextLookAt) return void writeState(path, watch)

  // Saved first, so that a look that throws is not repeated at once.
  writeState(path, { ...watch, nextLookAt: now + BETWEEN_LOOKS_MS })
  const { baseline, worse } = await (await import('./look.ts')).look(watch.url, watch.baseline)
  const pause = worse.length > 0 ? QUIET_AFTER_WARNING_MS : BETWEEN_LOOKS_MS
  writeState(path, { ...watch, baseline, nextLookAt: now + pause })
  return worse.length > 0 ? { tellModel: warning(worse) } : undefined
}

function urlOfEditedApp({ tool, cwd }: HookInput): string | null {
  const file = tool !== null && EDIT_TOOLS.includes(tool.name) ? textOf(tool.input.file_path) : null
  if (file === null || !SOURCE_FILE.test(file)) return null
  return discoverApp(dirname(resolve(cwd ?? '', file)))?.url ?? null
}

function warning(worse: string[]): string {
  return `interkit: the running app's health got worse after source edits: ${worse.join('; ')}. It may be restarting, or not have the latest edit yet. Once it is rebuilt, check again: see the skill interkit:runtime-diagnostics.`
}
