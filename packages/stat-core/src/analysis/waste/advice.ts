import type { WasteKind } from './claims.ts'

const FOR_LARGE_RESULTS: Readonly<Record<string, string>> = {
  Read: 'Tell Claude in CLAUDE.md to search these files and read only the lines it needs, or split them.',
  Bash: 'Make these commands quiet: add --quiet, pipe them through tail, or lower BASH_MAX_OUTPUT_LENGTH.',
  Grep: 'Narrow the search with a path or glob, and ignore generated files.',
  Glob: 'Narrow the pattern, and ignore generated files.',
  WebFetch: 'Point the agent at smaller pages, or have it save a page and search it.',
  Task: 'Ask the subagent for a short summary, with the details left in a file.',
  Agent: 'Ask the subagent for a short summary, with the details left in a file.',
}

export function adviceFor(kind: WasteKind, subject: string | null): { title: string; remedy: string } {
  switch (kind) {
    case 'large-result': {
      const remedy = Object.entries(FOR_LARGE_RESULTS).find(([tool]) => tool === subject)?.[1]
      return {
        title: `Large ${subject} results carried in context`,
        remedy: remedy ?? 'Tell Claude in CLAUDE.md to narrow its calls to this tool, with a filter or a limit.',
      }
    }
    case 'cache-expired':
      if (subject !== null) {
        return {
          title: "Subagents' cache rebuilt after a wait",
          remedy:
            'It usually lasts five minutes: allow the tools that subagents need in advance, and start a new one in place of waking an old one.',
        }
      }
      return {
        title: 'Cache rebuilt after an idle gap',
        remedy: 'Run /compact before a break, or /clear after one if the task has changed.',
      }
    case 'model-switch':
      return {
        title: 'Cache rebuilt after a model switch',
        remedy: 'Switch models at the start of a session or just after /compact, while the context is small.',
      }
    case 'repeated-read':
      return {
        title: 'Files read again unchanged',
        remedy: 'Tell Claude in CLAUDE.md not to read a file again unless it has changed.',
      }
    case 'retry-loop':
      return {
        title: `${subject} repeated after failing, with nothing changed`,
        remedy:
          'Fix the cause once, or put the call that works in CLAUDE.md. `interkit tools --calls` shows the errors.',
      }
    case 'dear-subagent':
      return {
        title: `${subject} subagents dearer than inline work`,
        remedy: 'Do tasks this small in the main thread, or give the agent a cheaper model and fewer tools.',
      }
  }
}
