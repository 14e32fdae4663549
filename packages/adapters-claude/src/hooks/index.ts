export type { HookContext, HookHandler, HookInput, HookOutput, ToolEvent } from './hook.ts'
export { runHook } from './run.ts'
