import type { Vocabulary } from '../../model/source.ts'
import type { ToolKind } from '../../model/tools.ts'
import { compareText } from '../../support/collections.ts'
import type { Cases } from './cases.ts'

const NAMED_PROGRAMS = 3

const BREAKS: Readonly<Record<string, [cause: string, remedy: string]>> = {
  tools_changed: [
    'the tools changed',
    'Connect MCP servers and enable plugins before a session starts, and fix any server that drops and reconnects.',
  ],
  system_changed: [
    'the system prompt changed',
    'Change instructions, output style and modes, or update the client, between sessions and not inside a long one.',
  ],
  messages_changed: [
    'earlier messages changed',
    'Look for a hook, proxy or plugin that rewrites the conversation, and rewind less in a large context.',
  ],
  previous_message_not_found: [
    'the API had no record of the request before',
    'Resuming a session, or changing account or provider, does this. Compact first, while the cache is warm.',
  ],
  unavailable: [
    'a setting of the request may have changed',
    'The API could not tell why. Changing thinking or effort does this, so set them while the context is small.',
  ],
}
const UNKNOWN_BREAK: [string, string] = [
  'the transcript does not say why',
  'Changing tools, instructions or thinking in a long session does this, and so does a client that trims earlier turns. Newer clients log the reason.',
]

function forExpiry(subject: string | null, { compact, clear }: Vocabulary['words']): { title: string; remedy: string } {
  if (subject === null) {
    const remedy = `Run ${compact} before a break, or ${clear} after one if the task has changed.`
    return { title: 'Cache rebuilt after an idle gap', remedy }
  }
  if (subject === 'mid-turn') {
    const remedy =
      'The agent waited for a permission, an answer, a subagent or a slow command. Allow its usual tools in advance, and have questions notify you.'
    return { title: 'Cache rebuilt after a wait in the middle of a turn', remedy }
  }
  const remedy =
    "It usually lasts five minutes (30 on OpenAI's newer models): allow the tools that subagents need in advance, and start a new one in place of waking an old one."
  return { title: "Subagents' cache rebuilt after a wait", remedy }
}

function onTheHour({ withinHour }: Cases, subject: string | null): string {
  const command = `interkit whatif --cache 1h --for ${subject === 'subagents' ? subject : 'main'}`
  return withinHour === 0
    ? ''
    : ` The one-hour cache would have spared ${withinHour} of these: \`${command}\` says if it pays.`
}

/** The dearest, as `npm, git`. */
function programsOf({ costByProgram }: Cases): string {
  return [...costByProgram]
    .sort((a, b) => b[1] - a[1] || compareText(a[0], b[0]))
    .slice(0, NAMED_PROGRAMS)
    .map(([program]) => program)
    .join(', ')
}

function forLargeResults(kind: ToolKind, { agent, instructions, shellOutputLimit }: Vocabulary['words']): string {
  const quieter =
    shellOutputLimit === null ? ' or pipe them through tail' : `, pipe them through tail, or lower ${shellOutputLimit}`
  const remedies: Partial<Record<ToolKind, string>> = {
    read: `Tell ${agent} in ${instructions} to search these files and read only the lines it needs, or split them.`,
    shell: `Make these commands quiet: add --quiet${quieter}.`,
    search: 'Narrow the search with a path or glob, and ignore generated files.',
    list: 'Narrow the pattern, and ignore generated files.',
    fetch: 'Point the agent at smaller pages, or have it save a page and search it.',
    dispatch: 'Ask the subagent for a short summary, with the details left in a file.',
  }
  return (
    remedies[kind] ?? `Tell ${agent} in ${instructions} to narrow its calls to this tool, with a filter or a limit.`
  )
}

/** For the cases of one kind and subject. */
export function adviceFor(cases: Cases, { words, toolKind }: Vocabulary): { title: string; remedy: string } {
  const [{ kind, subject }] = cases.dearest
  switch (kind) {
    case 'large-result': {
      const programs = programsOf(cases)
      return {
        title: `Large ${subject} results carried in context${programs && `, mostly from ${programs}`}`,
        remedy: forLargeResults(toolKind(subject ?? ''), words),
      }
    }
    case 'cache-expired': {
      const { title, remedy } = forExpiry(subject, words)
      return { title, remedy: remedy + onTheHour(cases, subject) }
    }
    case 'cache-broken': {
      const [cause, remedy] = BREAKS[subject ?? ''] ?? UNKNOWN_BREAK
      return { title: `Warm cache rebuilt: ${cause}`, remedy }
    }
    case 'model-switch':
      return {
        title: 'Cache rebuilt after a model switch',
        remedy: `Switch models at the start of a session or just after ${words.compact}, while the context is small.`,
      }
    case 'repeated-read':
      return {
        title: 'Files read again unchanged',
        remedy: `Tell ${words.agent} in ${words.instructions} not to read a file again unless it has changed.`,
      }
    case 'retry-loop':
      return {
        title: `${subject} repeated after failing, with nothing changed`,
        remedy: `Fix the cause once, or put the call that works in ${words.instructions}. \`interkit tools --calls\` shows the errors.`,
      }
    case 'dear-subagent':
      return {
        title: `${subject} subagents dearer than inline work`,
        remedy: 'Do tasks this small in the main thread, or give the agent a cheaper model and fewer tools.',
      }
  }
}
