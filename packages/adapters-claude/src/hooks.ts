export type { HookContext, HookHandler, HookInput, HookOutput, ToolEvent } from './claude-code/hooks/hook.ts'
export {
  CAPTURE_TOOL_HANDLERS,
  DISPATCH_HANDLERS,
  SESSION_END_HANDLERS,
  SESSION_START_HANDLERS,
  TURN_HANDLERS,
} from './claude-code/hooks/lists.ts'
export { NUDGE_HANDLERS } from './claude-code/hooks/nudges/list.ts'
export { runHook } from './claude-code/hooks/run.ts'
export { statusLine } from './claude-code/status-line.ts'
export type { Environment, Locations } from './host/locations.ts'
