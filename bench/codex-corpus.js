// Made-up rollouts: half by a client that writes usage records and half by an older one, with subagents and forks.

import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Codex } from '../testing/rollouts.js'
import { between, text } from './corpus.js'

/** The median length of each kind of text. */
const LENGTHS = { instructions: 15_000, context: 500, message: 200, command: 80, output: 1500, reasoning: 1200 }
const HOUR = 3_600_000

const codex = new Codex((kind) => text(LENGTHS[kind]))

function work(thread, client, turns) {
  const counts = () => [between(100, 4000), between(20_000, 150_000), 0, between(50, 900)]
  for (let left = turns; left > 0; left--)
    codex.turn(thread, client, 'gpt-5.5', Array.from({ length: between(1, 16) }, counts))
  return thread
}

function save(home, thread) {
  const bytes = Buffer.from(codex.textOf(thread))
  mkdirSync(join(home, thread.folder), { recursive: true })
  writeFileSync(join(home, thread.folder, thread.name), bytes)
  return bytes.length
}

/** Fills a Codex home. Returns the tokens that were billed. */
export function generateRollouts(home, megabytes) {
  let tokens = 0
  for (let left = megabytes * 1e6; left > 0; codex.now += HOUR) {
    const client = between(0, 2) === 0 ? 130 : 177
    const thread = work(codex.start(client), client, between(1, 8))
    if (between(0, 5) === 0) work(codex.spawn(thread, client), client, 1)
    if (between(0, 10) === 0) work(codex.fork(thread, client), client, between(1, 4))
    for (const written of codex.threads.splice(0)) left -= save(home, written)
    for (const { counts } of codex.bill.splice(0)) tokens += counts.reduce((sum, count) => sum + count)
  }
  return tokens
}

/** Starts a rollout, and returns a function that adds a turn to it. */
export function growingRollout(home) {
  const thread = codex.start(177)
  save(home, thread)
  return () => save(home, work(thread, 177, 1))
}
