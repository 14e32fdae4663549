/** What a file's path says about its lines. The lines' own ids come first; these fill the gaps. */
export interface FileRole {
  kind: 'main' | 'subagent' | 'model-calls'
  sessionId: string
  agentId: string | null
  workflow: string | null
}

const MODEL_CALLS = 'calls.jsonl.record'

/** Whether a file of this name, in a folder of this name, can hold usage. */
export function isTranscript(folderName: string, fileName: string): boolean {
  if (fileName === MODEL_CALLS) return true
  if (fileName === 'journal.jsonl' && folderName.startsWith('wf_')) return false
  return /\.jsonl$/i.test(fileName)
}

/** Where the `.meta.json` of a subagent's transcript would be, or `null` for other files. */
export function metaPathOf(path: string): string | null {
  return /(?:^|[\\/])agent-[^\\/]+\.jsonl$/i.test(path) ? `${path.slice(0, -'.jsonl'.length)}.meta.json` : null
}

export function fileRoleOf(path: string): FileRole {
  const folders = path.split(/[\\/]/)
  const fileName = folders.pop() ?? ''
  const stem = fileName.replace(/\.jsonl$/i, '')
  const agentId = /^agent-(.+)$/.exec(stem)?.[1] ?? null
  if (agentId === null && fileName !== MODEL_CALLS) {
    return { kind: 'main', sessionId: stem, agentId, workflow: null }
  }

  const subagents = folders.lastIndexOf('subagents')
  return {
    kind: agentId === null ? 'model-calls' : 'subagent',
    sessionId: folders[subagents - 1] ?? stem,
    agentId,
    workflow: subagents >= 0 && folders[subagents + 1] === 'workflows' ? (folders[subagents + 2] ?? null) : null,
  }
}
