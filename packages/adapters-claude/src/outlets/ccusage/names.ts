// ccusage names projects and sessions after the transcripts' paths.

import type { RequestShare } from '@interkit/stat-core/internal'

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i

export interface Names {
  projectOf(request: RequestShare): string
  sessionOf(request: RequestShare): string
}

/** Once a transcript is gone, its folder is spelt as Claude Code spells one, and a session goes by its id. */
export function namesAmong(paths: readonly string[]): Names {
  const [projects, rollouts] = [new Map<string, string>(), new Map<string, string>()]
  for (const parts of paths.map((path) => path.replace(/\.jsonl(?:\.zst)?$/, '').split(/[\\/]/))) {
    const name = parts.at(-1) as string
    if (!name.startsWith('rollout-')) projects.set(name, parts.at(-2) ?? '')
    else
      rollouts.set(
        UUID.exec(name.slice(-36))?.[0] ?? name,
        parts.slice(parts.at(-5) === 'sessions' ? -4 : -1).join('/'),
      )
  }
  return {
    projectOf: ({ sessionId, folder }) => projects.get(sessionId) ?? folder?.replace(/[^a-z\d]/gi, '-') ?? 'unknown',
    sessionOf: ({ sessionId }) => rollouts.get(sessionId) ?? sessionId,
  }
}

export function agentOf({ source }: RequestShare): string {
  return source === 'claude-code' ? 'claude' : source
}
