import type { TranscriptFile } from '../../../model/source.ts'
import { DAY, HOUR, MINUTE } from '../../../time/calendar.ts'
import { type Random, seededRandom } from './random.ts'
import { addToBill, type DemoSession, DemoThread } from './thread.ts'
import { work } from './work.ts'

const FIRST_DAY = Date.parse('2026-11-19')
const DAYS = 30

/** The demo's clock: the afternoon of its last day. */
export const DEMO_NOW = FIRST_DAY + (DAYS - 1) * DAY + 13.5 * HOUR

export const DEMO_BEAD_PATTERN = '([A-Z]+-[0-9]+)'

const OPUS = 'claude-opus-5-5'
const SONNET = 'claude-sonnet-5-5'
const HAIKU = 'claude-haiku-4-5-20251001'
const COMPACT_AT = 170_000

const PROJECTS = ['storefront', 'storefront', 'storefront', 'billing-api', 'billing-api', 'docs-site'] as const
const BRANCHES = ['main', 'feature/SHOP-142-checkout', 'feature/SHOP-157-search', 'fix/OPS-31-flaky-tests'] as const
const PULL_REQUESTS: Record<string, number> = { [BRANCHES[1]]: 142, [BRANCHES[2]]: 157 }
const TICKET = { name: 'mcp__tracker__get_issue', input: { query: 'open' }, resultTokens: 6000, seconds: 1 }
const SKILLS = ['code-review', 'write-tests', undefined, undefined, undefined, undefined] as const
const AGENTS = [
  { type: 'Explore', task: 'Map the module', model: HAIKU, together: 3, turns: 16, edits: false },
  { type: 'Explore', task: 'Find the callers', model: HAIKU, together: 2, turns: 12, edits: false },
  { type: 'general-purpose', task: 'Fix the failing tests', model: OPUS, together: 1, turns: 30, edits: true },
  { type: 'code-reviewer', task: 'Review the change', model: SONNET, together: 2, turns: 12, edits: false },
  { type: 'Plan', task: 'Plan the migration', model: OPUS, together: 1, turns: 3, edits: false },
] as const

/** A made-up month of one developer's transcripts. */
export function demoTranscripts(): TranscriptFile[] {
  const random = seededRandom(20_261_119)
  const files: TranscriptFile[] = []
  for (let day = 0; day < DAYS; day++) {
    const midnight = FIRST_DAY + day * DAY
    const isWeekend = new Date(midnight).getUTCDay() % 6 === 0
    const isToday = day === DAYS - 1
    const sessions = isToday ? 1 : isWeekend ? Number(random.chance(0.25)) : random.between(1, 3)
    for (let index = 0; index < sessions; index++) {
      const start = midnight + (9 + index * 3) * HOUR + random.between(0, 50) * MINUTE
      files.push(...sessionFiles(random, start, isToday ? 3 : random.between(2, 6)))
    }
  }
  return files
}

function sessionFiles(random: Random, start: number, prompts: number): TranscriptFile[] {
  const id = [8, 4, 4, 4, 12].map(random.hex).join('-')
  const cwd = `/demo/${random.pick(PROJECTS)}`
  const session: DemoSession = { random, id, cwd, branch: random.pick(BRANCHES), billed: new Map() }
  const main = new DemoThread(session, { time: start, model: random.chance(0.8) ? OPUS : SONNET, context: 21_000 })
  const files: TranscriptFile[] = []

  for (let prompt = 0; prompt < prompts; prompt++) {
    if (prompt > 0) main.prompt()
    if (prompt === 4 && session.branch === 'main') main.changeTools()
    if (prompt === 1 && session.branch !== 'main') main.turn([TICKET], 120)
    main.skill = random.pick(SKILLS)
    if (random.chance(0.45)) files.push(...delegate(session, main))
    work(session, main, random.between(6, 26), true)
    main.turn([], random.between(200, 900))
    if (main.context > COMPACT_AT) main.compact(26_000)
    if (random.chance(0.03)) main.model = main.model === OPUS ? SONNET : OPUS
    main.time += (random.chance(0.1) ? random.between(62, 80) : random.between(1, 12)) * MINUTE
  }

  const prNumber = PULL_REQUESTS[session.branch]
  if (prNumber) main.write({ type: 'pr-link', prNumber, prRepository: `acme/${cwd.split('/')[2]}` })

  // Titles and web searches are billed, and only the client's own total shows them.
  addToBill(session, HAIKU, { inputTokens: 900, outputTokens: 20, webSearchRequests: random.between(0, 3) })
  main.lines.push({
    type: 'cost-state',
    sessionId: id,
    startTime: start,
    modelUsage: Object.fromEntries(session.billed),
  })
  return [...files, transcript(`${id}.jsonl`, main)]
}

function delegate(session: DemoSession, main: DemoThread): TranscriptFile[] {
  const { random } = session
  const agent = random.pick(AGENTS)
  const input = { subagent_type: agent.type, description: agent.task }
  const call = { name: 'Agent', input, resultTokens: 700, seconds: 0 }
  const dispatchIds = main.ask(Array(agent.together).fill(call), 350 * agent.together)
  const time = main.time

  const files = dispatchIds.flatMap((toolUseId) => {
    const agentId = `a${random.hex(16)}`
    const thread = new DemoThread(session, { time, model: agent.model, context: 14_000, agentId })
    work(session, thread, random.between(Math.ceil(agent.turns / 3), agent.turns), agent.edits)
    thread.turn([], call.resultTokens)
    main.time = Math.max(main.time, thread.time)
    const stem = `${session.id}/subagents/agent-${agentId}`
    const meta = JSON.stringify({ agentType: agent.type, description: agent.task, toolUseId })
    return [transcript(`${stem}.jsonl`, thread), { path: `${stem}.meta.json`, text: meta }]
  })
  for (const id of dispatchIds) main.answer({ ...call, id })
  return files
}

function transcript(path: string, { lines }: DemoThread): TranscriptFile {
  return { path, text: lines.map((line) => JSON.stringify(line)).join('\n') }
}
