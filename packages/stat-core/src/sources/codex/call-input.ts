// What a call was aimed at. Only a path and a fingerprint are taken from it.

import type { ToolUse } from '../../model/facts.ts'
import { programOf } from '../../model/program.ts'
import { digest } from '../../support/digest.ts'
import { asLabel, asObject, hasTooManyValues, type JsonObject, parseJson } from '../../support/json.ts'
import { DEFAULT_ROLE } from './thread.ts'
import { READING } from './vocabulary.ts'

type Aim = Pick<ToolUse, 'name' | 'filePath' | 'target' | 'agentType' | 'description'>

/** The tool through which current models call the others, from a script. */
export const SCRIPT_TOOL = 'exec'

const SCRIPTED_CALL = /\btools\.(\w+)\(/g
const SCRIPTED_COMMAND = /\bcmd"?\s*:\s*"/
const SCRIPTED_FOLDER = /\bworkdir"?\s*:\s*"/
const PATCHED_FILE = /\*\*\* (?:Add|Update|Delete) File: ([^\n]{1,1024}?)(?:\\n(?=[-+@*])|\r?\n)/
/** `cat a`, `sed -n 1,9p a`, `head -n 9 a` and `nl -ba a | sed -n 1,9p`. */
const PRINTS_FILE =
  /^(?:cat|nl -ba|sed -n '?[\d,$]+p'?|(?:head|tail)(?: -n)?(?: [-+]?\d+)?) ([\w./@+][\w./@+-]*|'[^']+')(?: \| sed -n '?[\d,$]+p'?)?$/

/** `input` is JSON for a function, and free text for a patch or a script. */
export function aimOf(tool: string, input: string, cwd: string | null): Aim {
  const name = tool === SCRIPT_TOOL ? onlyToolIn(input) : tool
  const aim: Aim = { name, filePath: null, target: null, agentType: null, description: null }
  if (name === 'apply_patch') {
    aim.filePath = inFolder(cwd, PATCHED_FILE.exec(input)?.[1])
    return aim
  }
  const given = tool === SCRIPT_TOOL ? scriptedArguments(name, input) : argumentsOf(input)
  const command = commandOf(given.cmd ?? given.command)
  const printed = command === null ? undefined : PRINTS_FILE.exec(command)?.[1]?.replaceAll("'", '')
  if (printed !== undefined) aim.name += READING
  aim.filePath = inFolder(asLabel(given.workdir) ?? cwd, printed ?? asLabel(given.path))
  aim.target = digest(command ?? input)
  aim.description = programOf(command)
  if (name === 'spawn_agent') {
    aim.agentType = asLabel(given.agent_type) ?? DEFAULT_ROLE
    aim.description = asLabel(given.task_name)
  }
  return aim
}

/** A command is a text, or a list such as `bash -lc text`. */
export function commandOf(value: unknown): string | null {
  if (typeof value === 'string') return value
  if (!Array.isArray(value)) return null
  const words = value.filter((word) => typeof word === 'string')
  return words.length === 3 && /^-l?c$/.test(words[1] ?? '') ? (words[2] ?? null) : words.join(' ')
}

/** A script that makes one call is listed as that call. */
function onlyToolIn(script: string): string {
  const [first, second] = script.matchAll(SCRIPTED_CALL)
  return (second === undefined && asLabel(first?.[1])) || SCRIPT_TOOL
}

function scriptedArguments(name: string, script: string): JsonObject {
  if (name !== 'exec_command') return {}
  return { cmd: textAfter(SCRIPTED_COMMAND, script), workdir: textAfter(SCRIPTED_FOLDER, script) }
}

/** The string literal whose opening quote the pattern ends in. */
function textAfter(opening: RegExp, script: string): unknown {
  const match = opening.exec(script)
  if (match === null) return undefined
  const start = match.index + match[0].length
  let end = start
  while (end < script.length && script[end] !== '"') end += script[end] === '\\' ? 2 : 1
  return parseJson(script.slice(start - 1, end + 1))
}

export function argumentsOf(json: string): JsonObject {
  return asObject(json.startsWith('{') && !hasTooManyValues(json) ? parseJson(json) : null)
}

function inFolder(folder: string | null, path: string | null | undefined): string | null {
  if (!path) return null
  return asLabel(folder === null || /^(?:[/\\~]|[a-z]:)/i.test(path) ? path : `${folder}/${path.replace(/^\.\//, '')}`)
}
