import { appendFileSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect } from 'vitest'
import { readJson } from '../../../../testing/files.ts'
import { jsonl, reply } from '../../../../testing/lines.js'
import { createMachine, INTERKIT } from './machine.ts'

export const PLUGIN = fileURLToPath(new URL('../../../../packages/adapters-claude/plugin', import.meta.url))

/** A machine on which the built plugin's hooks can be fired, as `hooks.json` wires them. It knows of no CLI. */
export function withPlugin(variables = {}, tree = {}) {
  const machine = createMachine(tree, { PATH: '', ...variables })
  const transcriptOf = (sessionId) => join(machine.projects, 'app', `${sessionId}.jsonl`)
  const envelope = ({ session_id = 's1', ...rest }) => ({
    session_id,
    transcript_path: transcriptOf(session_id),
    cwd: machine.root,
    ...rest,
  })

  /** Runs one of the plugin's programs, which must exit with 0 and keep quiet on stderr. */
  async function program(name, stdin, env = {}) {
    const { code, stdout, stderr } = await machine.start([process.execPath, join(PLUGIN, 'dist', name)], env, stdin)
      .done
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' })
    return stdout
  }

  /** What the hooks for an event print, merged. */
  async function fire(event, payload = {}, env = {}) {
    const groups = readJson(PLUGIN, 'hooks/hooks.json').hooks[event] ?? []
    const hooks = groups
      .filter(({ matcher }) => !matcher || new RegExp(`^(?:${matcher})$`).test(payload.tool_name))
      .flatMap(({ hooks }) => hooks)
    const stdin = JSON.stringify({ ...envelope(payload), hook_event_name: event })
    const outputs = await Promise.all(
      hooks.map(({ command }) => program(/dist\/([\w-]+\.cjs)/.exec(command)[1], stdin, env)),
    )
    return Object.assign({}, ...outputs.filter(Boolean).map((text) => JSON.parse(text)))
  }

  let replies = 0
  /** Adds a reply that is made now. A million input tokens cost $1. */
  function spend(input, { sessionId = 's1', agentId = undefined, ...rest } = {}) {
    const main = transcriptOf(sessionId)
    const path = agentId ? join(dirname(main), sessionId, 'subagents', `agent-${agentId}.jsonl`) : main
    mkdirSync(dirname(path), { recursive: true })
    const line = {
      input,
      sessionId,
      agentId,
      isSidechain: Boolean(agentId),
      timestamp: new Date().toISOString(),
      ...rest,
    }
    appendFileSync(path, jsonl(reply(`r${replies++}`, line)))
  }

  const statusLine = async (payload = {}) =>
    (
      await machine.start([...INTERKIT, 'claude', 'statusline'], {}, JSON.stringify(envelope(payload))).done
    ).stdout.trimEnd()
  const costsBy = async (by) =>
    Object.fromEntries((await machine.json(`usage --by ${by}`)).rows.map(({ key, costUsd }) => [key, costUsd]))

  return { ...machine, program, fire, spend, statusLine, costsBy }
}
