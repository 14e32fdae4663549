// Which lines are a person's prompts. The client writes much else in the user's name.

import { asArray, asObject, type JsonObject } from '../../support/json.ts'
import { textsOf } from './tool-blocks.ts'

export const QUEUED_PROMPT = 'queued_command'

/**
 * How the client's own texts start. A command that it runs itself, such as /model, opens with `<command-name>`. One
 * that goes to the model opens with `<command-message>`, and is a prompt.
 */
const CLIENT_TEXT =
  /^\s*(?:<(?:command-name|local-command-\w+|bash-\w+|task-notification)>|<teammate-message[ >]|\[Request interrupted by user)/

export function isPrompt(line: JsonObject): boolean {
  if (line.type === 'user') return isFromPerson(line, asObject(line.message).content)
  // What is typed while the agent works joins the running turn as an attachment, and gets no `user` line.
  const attachment = asObject(line.attachment)
  return line.type === 'attachment' && attachment.type === QUEUED_PROMPT && isFromPerson(attachment, attachment.prompt)
}

/** Without what the client wraps around it: a command's tags, or its own notes on the editor. */
export function promptIn(line: JsonObject): string | null {
  if (line.isSidechain === true || !isPrompt(line)) return null
  const content = asObject(line.message).content ?? asObject(line.attachment).prompt
  const text = textsOf(content)
    .filter((part) => typeof part === 'string')
    .join(' ')
  return text.replace(/<(command-message|system-reminder|ide_\w+)>.*?<\/\1>|<\/?command-(?:name|args)>/gs, ' ')
}

export function isFromPerson(marks: JsonObject, content: unknown): boolean {
  if (marks.isMeta === true || marks.isCompactSummary === true || marks.promptSource === 'system') return false
  if ((asObject(marks.origin).kind ?? 'human') !== 'human') return false
  if (typeof content === 'string') return !CLIENT_TEXT.test(content)
  const blocks = asArray(content).map(asObject)
  if (blocks.some(({ type }) => type === 'tool_result')) return false
  // An image alone is a prompt, and so is what follows an interruption in the same line.
  return blocks.some(({ text }) => typeof text !== 'string' || !CLIENT_TEXT.test(text))
}
