import type { DiagnosticsClient } from '@interkit/helm-kit/client'
import type { Command } from 'commander'
import { plain } from '../../print/safe-text.ts'

const LAST_WORD = /[\w$./[\]-]*$/

/** The endings for the last word of a line, and that word, as readline wants them. Names come from the live app. */
export async function complete(app: DiagnosticsClient, diag: Command, line: string): Promise<[string[], string]> {
  const word = LAST_WORD.exec(line.slice(-200))?.[0] ?? ''
  const earlier = line.slice(0, line.length - word.length).match(/\S+/g) ?? []
  const candidates = await candidatesFor(app, diag, earlier, word).catch(() => [])
  return [candidates.filter((candidate) => candidate.startsWith(word) && plain(candidate) === candidate), word]
}

async function candidatesFor(app: DiagnosticsClient, diag: Command, earlier: string[], word: string) {
  const [name] = earlier
  const isFirstArgument = earlier.length === 1
  const endpoints = async () => Object.keys((await app.schema()).endpoints)

  if (name === undefined) return [...diag.commands.map((command) => command.name()), 'help', 'exit']
  if (word.startsWith('-')) {
    const options = diag.commands.find((command) => command.name() === name)?.options ?? []
    return options.flatMap(({ long }) => long ?? [])
  }
  if (/^--(?:control|reset)$/.test(earlier.at(-1) ?? '') || (isFirstArgument && /^(?:control|diff)$/.test(name)))
    return (await endpoints()).flatMap((path) => /^\/control\/([^/]+)$/.exec(path)?.[1] ?? [])
  if (name === 'schema') return endpoints()
  if (name === 'fault')
    return isFirstArgument ? ['list', 'inject', 'reset', 'run'] : (await app.faults()).map((fault) => fault.name)
  return /^(?:state|ui|assert|watch)$/.test(name) ? pathsBeside(app, name === 'ui' ? 'ui' : 'state', word) : []
}

async function pathsBeside(app: DiagnosticsClient, part: 'state' | 'ui', word: string): Promise<string[]> {
  const stem = word.slice(0, word.lastIndexOf('.') + 1)
  const parent = stem.replace(/^before\./, '')
  const [source, path] = parent.startsWith('ui.') ? (['ui', parent.slice(3)] as const) : [part, parent]
  const value = await app[source]({ path: path.slice(0, -1) || undefined, depth: 1 })
  return typeof value === 'object' && !Array.isArray(value) ? Object.keys(value ?? {}).map((key) => stem + key) : []
}
