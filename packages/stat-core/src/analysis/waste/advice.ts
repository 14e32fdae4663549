import type { Vocabulary } from '../../model/source.ts'
import type { ToolKind } from '../../model/tools.ts'
import type { WasteKind } from './claims.ts'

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

export function adviceFor(
  kind: WasteKind,
  subject: string | null,
  { words, toolKind }: Vocabulary,
): { title: string; remedy: string } {
  switch (kind) {
    case 'large-result':
      return {
        title: `Large ${subject} results carried in context`,
        remedy: forLargeResults(toolKind(subject ?? ''), words),
      }
    case 'cache-expired':
      if (subject !== null) {
        return {
          title: "Subagents' cache rebuilt after a wait",
          remedy:
            "It usually lasts five minutes (30 on OpenAI's newer models): allow the tools that subagents need in advance, and start a new one in place of waking an old one.",
        }
      }
      return {
        title: 'Cache rebuilt after an idle gap',
        remedy: `Run ${words.compact} before a break, or ${words.clear} after one if the task has changed.`,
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
