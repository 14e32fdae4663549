import { logHookFailure } from '../../host/failures.ts'
import { type Environment, locate } from '../../host/locations.ts'
import { type HookHandler, type HookInput, type HookOutput, parsePayload, readHookInput } from './hook.ts'

/**
 * Runs handlers on a hook's stdin, and returns what to print. It never throws.
 *
 * @example
 * process.stdout.write(await runHook([...TURN_HANDLERS, () => ({ tellUser: 'Done.' })], readFileSync(0, 'utf8')))
 */
export async function runHook(
  handlers: readonly HookHandler[],
  stdin: string,
  env: Environment = process.env,
): Promise<string> {
  const context = { env, locations: locate(env), now: Date.now() }
  let input: HookInput
  try {
    input = readHookInput(parsePayload(stdin))
  } catch (cause) {
    logHookFailure(context.locations, 'A hook', cause)
    return ''
  }

  const outputs: HookOutput[] = []
  for (const handler of handlers) {
    try {
      outputs.push((await handler(input, context)) ?? {})
    } catch (cause) {
      logHookFailure(context.locations, input.event || 'A hook', cause)
    }
  }
  return replyOf(input, outputs)
}

function replyOf({ event }: HookInput, outputs: HookOutput[]): string {
  const joined = (key: keyof HookOutput) => outputs.flatMap((output) => output[key] ?? []).join('\n')
  const systemMessage = joined('tellUser')
  const additionalContext = event.endsWith('Stop') ? '' : joined('tellModel')
  if (systemMessage === '' && additionalContext === '') return ''
  return `${JSON.stringify({
    ...(systemMessage && { systemMessage }),
    ...(additionalContext && { hookSpecificOutput: { hookEventName: event, additionalContext } }),
  })}\n`
}
