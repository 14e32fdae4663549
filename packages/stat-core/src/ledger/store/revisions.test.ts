import fc from 'fast-check'
import { expect, test } from 'vitest'
import { tempFolder, writeTree } from '../../../../../testing/files.ts'
import { jsonl, reply, toolUse } from '../../../../../testing/lines.js'
import { transcriptTree } from '../../../test/arbitraries.ts'
import { ledgerOn, select, syncedLedger } from '../../../test/ledgers.ts'

const OF_RUNS = ['requests', 'usage_buckets', 'tool_calls', 'compactions', 'prompts']
const OF_SESSIONS = ['agent_runs', 'unattributed', 'lineage_links', 'pull_requests', 'worktrees']

function stateOf(ledger, session) {
  const rowsOf = (from) => select(ledger, `select t.* from ${from} where session_id = '${session}'`)
  const tables = [
    ...OF_RUNS.map((name) => `${name} t join runs on runs.id = run_id`),
    ...OF_SESSIONS.map((name) => `${name} t`),
  ]
  return {
    revision: rowsOf('session_changes t')[0]?.revision ?? 0,
    rows: JSON.stringify(
      tables.map((from) =>
        rowsOf(from)
          .map((row) => JSON.stringify(row))
          .sort(),
      ),
    ),
  }
}

test("a session is revised when its run's dispatching call arrives in another session", async () => {
  const ledger = await syncedLedger({
    'app/s1/subagents/agent-a.jsonl': jsonl(reply('a', { input: 1, agentId: 'a', isSidechain: true })),
    'app/s1/subagents/agent-a.meta.json': '{"toolUseId":"toolu_d"}',
  })
  const before = stateOf(ledger, 's1')
  const content = [toolUse('d', 'Agent', { subagent_type: 'Plan' })]
  writeTree(ledger.folder, { 'app/s2.jsonl': jsonl(reply('b', { input: 1, sessionId: 's2', content })) })
  await ledger.sync()
  expect(select(ledger, "select agent from agent_runs where session_id = 's1'")).toEqual([{ agent: 'Plan' }])
  expect(stateOf(ledger, 's1').revision).toBeGreaterThan(before.revision)
})

test('whatever changes the rows of a session raises its revision', async () => {
  const arrivals = transcriptTree
    .map(Object.entries)
    .chain((files) => fc.shuffledSubarray(files, { minLength: files.length }))
  await fc.assert(
    fc.asyncProperty(arrivals, async (files) => {
      const ledger = await ledgerOn(tempFolder())
      const states = () => ['s0', 's1', 's2'].map((session) => stateOf(ledger, session))
      let before = states()
      for (const [path, text] of files) {
        writeTree(ledger.folder, { [path]: text })
        await ledger.sync()
        const after = states()
        expect(
          after.filter(({ rows, revision }, at) => rows !== before[at].rows && revision <= before[at].revision),
        ).toEqual([])
        before = after
      }
    }),
    { numRuns: 15 },
  )
}, 60_000)
