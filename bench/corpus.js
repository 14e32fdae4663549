// Made-up transcripts with about the mix of real ones: a quarter of the bytes in replies,
// half in tool results, the rest in progress lines, and a request for every 13 kB.

import { closeSync, mkdirSync, openSync, writeFileSync, writeSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { at, jsonl, prompt, reply, toolResult, toolUse } from '../testing/lines.js'

const DAY = 86_400
const SOURCE =
  'export function total(items) {\n  // Adds up every "price" in the cart, in cents.\n  return items.reduce((sum, item) => sum + item.price, 0)\n}\n'.repeat(
    800,
  )

let seed = 1

function random() {
  seed = (seed * 48_271) % 2_147_483_647
  return seed / 2_147_483_647
}

export const between = (min, max) => min + Math.floor(random() * (max - min))
const id = () => Array.from({ length: 4 }, () => between(36 ** 5, 36 ** 6).toString(36)).join('')
export const text = (median) => SOURCE.slice(0, median * Math.exp((random() + random() + random() - 1.5) * 3))

/** One request with its tool call, as the lines that Claude Code would write. */
export function turn(common, seconds) {
  const line = () => ({
    ...common,
    parentUuid: id(),
    uuid: id(),
    userType: 'external',
    version: '2.1.200',
    timestamp: at(seconds),
  })
  const [request, call] = [id(), id()]
  const usage = { input: 3, read: between(20_000, 150_000), write1h: between(100, 4000), model: 'claude-opus-4-8' }
  const input = random() < 0.5 ? { file_path: `/code/app/src/${between(0, 200)}.ts` } : { command: text(60) }
  const output = text(900)
  const isError = random() < 0.04
  const hook = () => ({
    ...line(),
    type: 'progress',
    data: { type: 'hook_progress', hookName: 'PostToolUse', command: text(150) },
    toolUseID: call,
  })
  return jsonl(
    reply(request, { ...usage, ...line(), output: 2, stop: null, content: [{ type: 'text', text: text(300) }] }),
    reply(request, {
      ...usage,
      ...line(),
      output: between(50, 900),
      content: [toolUse(call, input.command ? 'Bash' : 'Read', input)],
    }),
    hook(),
    hook(),
    hook(),
    toolResult(call, output, { ...line(), isError, toolUseResult: { stdout: output } }),
  )
}

function writeThread(path, common, start, turns, maxBytes) {
  mkdirSync(dirname(path), { recursive: true })
  const file = openSync(path, 'w')
  let bytes = writeSync(file, jsonl(prompt(text(200), { ...common, uuid: id(), timestamp: at(start) })))
  for (let index = 0; index < turns && bytes < maxBytes; index++)
    bytes += writeSync(file, turn(common, start + index * 20))
  closeSync(file)
  return bytes
}

/** Fills a Claude Code config folder with sessions and their subagents. */
export function generateCorpus(folder, megabytes) {
  for (let left = megabytes * 1e6; left > 0; ) {
    const project = `project-${between(0, 20)}`
    const common = { sessionId: id(), cwd: `/code/${project}` }
    const start = between(0, 180 * DAY)
    const stem = join(folder, 'projects', project, common.sessionId)
    left -= writeThread(`${stem}.jsonl`, common, start, between(2, 60), left)
    for (let agents = between(0, 4); agents > 0; agents--) {
      const agentId = id()
      const agentStem = join(stem, 'subagents', `agent-${agentId}`)
      left -= writeThread(
        `${agentStem}.jsonl`,
        { ...common, agentId, isSidechain: true },
        start + 30,
        between(2, 14),
        left,
      )
      writeFileSync(
        `${agentStem}.meta.json`,
        JSON.stringify({ agentType: random() < 0.6 ? 'Explore' : 'general-purpose' }),
      )
    }
  }
  return folder
}

export function generateOneFile(folder, megabytes) {
  writeThread(join(folder, 'projects/big/session.jsonl'), { sessionId: 'session' }, 0, Infinity, megabytes * 1e6)
  return folder
}
