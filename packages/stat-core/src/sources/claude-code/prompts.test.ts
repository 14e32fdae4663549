import { join } from 'node:path'
import { expect, test } from 'vitest'
import { FIXTURES } from '../../../../../testing/files.ts'
import { at, jsonl, prompt, reply, START, toolResult } from '../../../../../testing/lines.js'
import { ledgerOn, select, syncedLedger } from '../../../test/ledgers.ts'

const text = (words) => ({ type: 'text', text: words })
const queued = (words, marks) => ({
  type: 'attachment',
  timestamp: at(0),
  attachment: { type: 'queued_command', prompt: words, ...marks },
})
const owners = (ledger) =>
  select(ledger, 'select session_id from prompts join runs on runs.id = run_id order by at').map(
    (row) => row.session_id,
  )

test.each([
  ['words', prompt('Fix it'), 1],
  ['words that quote a marker', prompt('What is <task-notification>?'), 1],
  ['an image', prompt([{ type: 'image' }]), 1],
  ['words after what the editor adds', prompt([text('<ide_selection>a</ide_selection>'), text('Why?')]), 1],
  ['a skill', prompt('<command-message>plan</command-message>\n<command-name>/plan</command-name>'), 1],
  ['words typed during a turn', queued('Also this', { origin: { kind: 'human' } }), 1],
  ["the client's own command", prompt('<command-name>/model</command-name>'), 0],
  ['its output', prompt('<local-command-stdout>Set</local-command-stdout>'), 0],
  ['a shell command', prompt('<bash-input>ls</bash-input>'), 0],
  ['an interruption', prompt([text('[Request interrupted by user for tool use]')]), 0],
  ['a notification', prompt('<task-notification>'), 0],
  ['a queued notification', queued('<task-notification>'), 0],
  ['a line from the system', prompt('Done', { promptSource: 'system' }), 0],
  ['a line of another origin', prompt('Done', { origin: { kind: 'task-notification' } }), 0],
  ['a meta line', prompt('Base directory', { isMeta: true }), 0],
  ['a summary', prompt('So far', { isCompactSummary: true }), 0],
  ['a failed call', toolResult('t', 'no', { isError: true }), 0],
  ["a subagent's task", prompt('Look', { isSidechain: true }), 0],
])('counts prompts in %s', async (_, line, prompts) => {
  const ledger = await syncedLedger({ 'app/s1.jsonl': jsonl(line) })
  expect((await ledger.status()).stored.prompts).toBe(prompts)
})

test.each(['fork', 'legacy-fork'])(
  "the client's %s has each prompt once, with the session that answered",
  async (name) => {
    const ledger = await ledgerOn(join(FIXTURES, 'client', name, 'projects'))
    await ledger.sync()
    const [parent, fork] = select(
      ledger,
      'select session_id from runs join requests on runs.id = run_id group by 1 order by min(at)',
    )
    expect(owners(ledger)).toEqual([parent, fork, parent].map((row) => row.session_id))
  },
)

test('a copied prompt goes with its reply to a session whose transcript is gone', async () => {
  const ledger = await syncedLedger({
    'app/s1.jsonl': jsonl(
      prompt('Old', { uuid: 'old' }),
      reply('a', { input: 1, requestSessionId: 'gone' }),
      prompt('New', { uuid: 'new', timestamp: at(9) }),
      reply('b', { input: 1 }),
    ),
  })
  expect(owners(ledger)).toEqual(['gone', 's1'])
})

test('keeps each pull request and each change of worktree once', async () => {
  const link = (prNumber, seconds) => ({ type: 'pr-link', prRepository: 'acme/app', prNumber, timestamp: at(seconds) })
  const inCart = {
    type: 'worktree-state',
    worktreeSession: { originalCwd: '/code/app', worktreePath: '/code/cart', worktreeBranch: 'cart' },
  }
  const left = { type: 'worktree-state', worktreeSession: null }
  const ledger = await syncedLedger({
    'app/s1.jsonl': jsonl(prompt('Go'), inCart, link(7, 1), inCart, link(7, 2), link('x', 2), left),
  })
  expect(select(ledger, 'select * from pull_requests')).toEqual([
    { session_id: 's1', repository: 'acme/app', number: 7, at: START + 1000 },
  ])
  expect(select(ledger, 'select * from worktrees')).toEqual([
    { session_id: 's1', at: START, path: '/code/cart', branch: 'cart', entered_from: '/code/app', left_branch: null },
    { session_id: 's1', at: START + 2000, path: '/code/app', branch: null, entered_from: null, left_branch: null },
  ])
})
