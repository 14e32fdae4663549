import { discoverApp } from '@interkit/helm-kit/discover'
import { textOf } from '../../json.ts'
import { isFirstToClaim, sessionFile } from '../../state/files.ts'
import type { HookHandler, ToolEvent } from '../hook.ts'
import { runs } from './shell.ts'

const ADVICE =
  'interkit: this project has a diagnostic server. To check state or behaviour, its JSON is exact and usually cheaper than a screenshot: see the skill interkit:runtime-diagnostics. Keep screenshots for layout, colour and animation.'

const SCREENSHOT_PROGRAM = /screencapture|scrot|gnome-screenshot|grim|maim|shot-scraper|playwright screenshot/

/** After a screenshot in a project with a diagnostic server, points to its JSON. Once for each agent of a session. */
export const suggestJsonOverScreenshot: HookHandler = ({ tool, cwd, sessionId, agentId }, { locations }) => {
  if (tool === null || cwd === null || !isScreenshot(tool) || discoverApp(cwd) === null) return undefined
  const told = sessionFile(locations, `${sessionId}-${agentId ?? 'main'}`, 'screenshot-nudge')
  return isFirstToClaim(told) ? { tellModel: ADVICE } : undefined
}

function isScreenshot(tool: ToolEvent): boolean {
  if (!tool.name.startsWith('mcp__')) return runs(tool, SCREENSHOT_PROGRAM)
  // Computer-use servers have one tool for everything.
  return /screenshot/i.test(tool.name) || textOf(tool.input.action) === 'screenshot'
}
