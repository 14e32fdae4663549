import { findCommand } from '../programs/find-program.ts'
import { startInBackground } from './background.ts'
import type { HookContext, HookHandler, HookInput } from './hook.ts'

/** For `SessionStart`: opens the session's entry in Intercore, where `ic` exists. No other tool does. */
export const openIntercoreSession: HookHandler = (input, context) => {
  const project = input.cwd ?? process.cwd()
  const agentType = context.env.CLAUDE_AGENT_TYPE || 'claude-code'
  return tellIntercore('start', [`--project=${project}`, `--agent-type=${agentType}`], input, context)
}

/** For `SessionEnd`: closes that entry. */
export const closeIntercoreSession: HookHandler = (input, context) => tellIntercore('end', [], input, context)

async function tellIntercore(
  verb: string,
  flags: string[],
  input: HookInput,
  context: HookContext,
): Promise<undefined> {
  const ic = findCommand('ic', context.env)
  if (ic !== null)
    await startInBackground([...ic, 'session', verb, `--session=${input.sessionId}`, ...flags], input, context)
}
