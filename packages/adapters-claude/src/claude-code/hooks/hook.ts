import { hasTooManyValues } from '@interkit/stat-core/internal'
import { InterkitError } from '@interkit/stat-core/journal'
import { objectOf, textOf } from '../../host/json.ts'
import type { Environment, Locations } from '../../host/locations.ts'

/** What Claude Code sends a hook, as far as ours read it. Its format moves quickly, so each field is checked. */
export interface HookInput {
  event: string
  sessionId: string
  /** The main thread's, even inside a subagent. It may not exist yet. */
  transcriptPath: string | null
  cwd: string | null
  /** Inside a subagent. */
  agentId: string | null
  tool: ToolEvent | null
}

/** The tool call that a hook is about. */
export interface ToolEvent {
  name: string
  id: string | null
  input: Readonly<Record<string, unknown>>
  /** After a success. */
  response: unknown
  /** After a failure. */
  error: string | null
  durationMs: number | null
}

/** What every handler of one hook shares, so that they agree on the place and the time. */
export interface HookContext {
  env: Environment
  locations: Locations
  /** In milliseconds. */
  now: number
}

/** What a handler has to say. Those of one hook's handlers are joined, a line each. */
export interface HookOutput {
  /** Shown to the user, at no cost in tokens. */
  tellUser?: string
  /** Added to the model's context. Never after `Stop`, where it would start a billed turn. */
  tellModel?: string
}

/** One job of a hook. It may throw: the failure is logged, and the other jobs still run. */
export type HookHandler = (
  input: HookInput,
  context: HookContext,
) => Promise<HookOutput | undefined> | HookOutput | undefined

export function parsePayload(text: string): Readonly<Record<string, unknown>> {
  if (hasTooManyValues(text)) throw new InterkitError('INVALID_INPUT', 'Its input has over a million JSON values.')
  try {
    return objectOf(JSON.parse(text.replace(/^\ufeff/, '')))
  } catch {
    // The parser's own message would quote the input, which may be a prompt.
    throw new InterkitError('INVALID_INPUT', 'Its input is not JSON.')
  }
}

export function readHookInput(payload: Readonly<Record<string, unknown>>): HookInput {
  const sessionId = textOf(payload.session_id)
  if (sessionId === null) throw new InterkitError('INVALID_INPUT', 'Its input has no session_id.')
  const name = textOf(payload.tool_name)
  return {
    event: textOf(payload.hook_event_name) ?? '',
    sessionId,
    transcriptPath: textOf(payload.transcript_path),
    cwd: textOf(payload.cwd),
    agentId: textOf(payload.agent_id),
    tool:
      name === null
        ? null
        : {
            name,
            id: textOf(payload.tool_use_id),
            input: objectOf(payload.tool_input),
            response: payload.tool_response,
            error: textOf(payload.error),
            durationMs: typeof payload.duration_ms === 'number' ? payload.duration_ms : null,
          },
  }
}

/** On Windows, the shell tool may be PowerShell. */
export function isShell(tool: ToolEvent | null): boolean {
  return tool?.name === 'Bash' || tool?.name === 'PowerShell'
}
