import { discoverApp } from '@interkit/helm-kit/discover'
import { textOf } from '../../../host/json.ts'
import { isFirstToClaim, readState, sessionFile, writeState } from '../../../host/state-files.ts'
import { type HookHandler, isShell, type ToolEvent } from '../hook.ts'

const QUIET_MS = 30 * 60_000
const GIT_COMMIT = /git(?:\.exe)?(?: -[Cc] \S+| --\S+)* commit/

const JOURNEYS_ADVICE =
  'interkit: this project has a diagnostic server. If this commit changes what users can do, verify their journeys on the running app: see the skill interkit:cuj-verification.'

/** After a commit in a project with a diagnostic server, suggests verifying journeys. At most every half hour. */
export const suggestJourneysOnCommit: HookHandler = ({ tool, cwd, sessionId }, { locations, now }) => {
  if (tool === null || cwd === null || !runs(tool, GIT_COMMIT) || discoverApp(cwd) === null) return undefined
  const path = sessionFile(locations, sessionId, 'commit-nudge')
  if (now - (readState<number>(path) ?? 0) < QUIET_MS) return undefined
  writeState(path, now)
  return { tellModel: JOURNEYS_ADVICE }
}

const JSON_ADVICE =
  'interkit: this project has a diagnostic server. To check state or behaviour, its JSON is exact and usually cheaper than a screenshot: see the skill interkit:runtime-diagnostics. Keep screenshots for layout, colour and animation.'

const SCREENSHOT_PROGRAM = /screencapture|scrot|gnome-screenshot|grim|maim|shot-scraper|playwright screenshot/

/** After a screenshot in a project with a diagnostic server, points to its JSON. Once for each agent of a session. */
export const suggestJsonOverScreenshot: HookHandler = ({ tool, cwd, sessionId, agentId }, { locations }) => {
  if (tool === null || cwd === null || !isScreenshot(tool) || discoverApp(cwd) === null) return undefined
  const told = sessionFile(locations, `${sessionId}-${agentId ?? 'main'}`, 'screenshot-nudge')
  return isFirstToClaim(told) ? { tellModel: JSON_ADVICE } : undefined
}

function isScreenshot(tool: ToolEvent): boolean {
  if (!tool.name.startsWith('mcp__')) return runs(tool, SCREENSHOT_PROGRAM)
  // Computer-use servers have one tool for everything.
  return /screenshot/i.test(tool.name) || textOf(tool.input.action) === 'screenshot'
}

const MAX_COMMAND_LENGTH = 10_000
const QUOTED = /'[^']*'|"[^"]*"/g
const PRELUDE = /^(?:(?:\w+=\S*|npx|bunx|pnpm exec|then|do) )*/

/** Whether a shell call has a command that starts with `program`. It reads the shell well enough for advice only. */
function runs(tool: ToolEvent, program: RegExp): boolean {
  if (!isShell(tool)) return false
  const start = new RegExp(`${PRELUDE.source}(?:${program.source})(?: |$)`)
  return (textOf(tool.input.command) ?? '')
    .slice(0, MAX_COMMAND_LENGTH)
    .replace(QUOTED, '_')
    .split(/[;&|(){}\n]/)
    .some((command) => start.test(command.trim().replace(/\s+/g, ' ')))
}
