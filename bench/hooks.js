// Each of the plugin's programs against a bare `node`, in a session of 100 MB that grows between calls.

import { appendFileSync, mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { generateCorpus, generateOneFile, turn } from './corpus.js'
import { describeRatios, removeFolder, runBareNode, runInterkit, timed } from './measure.js'

const ROUNDS = 31

const built = (path) => fileURLToPath(new URL(path, import.meta.url))
const inPlugin = (path) => built(`../packages/adapters-claude/plugin/${path}`)
const plugin = (name) => [inPlugin(`dist/${name}.cjs`)]
const dispatch = {
  tool_name: 'Agent',
  tool_use_id: 'toolu_1',
  tool_input: { description: 'Look', prompt: 'x'.repeat(4000) },
}

const scratch = mkdtempSync(join(tmpdir(), 'interkit-bench-'))
try {
  const folders = [generateCorpus(join(scratch, 'history'), 300), generateOneFile(join(scratch, 'live'), 100)]
  const place = { home: join(scratch, 'home'), folders }
  const transcript = join(folders[1], 'projects/big/session.jsonl')
  runInterkit(place, ['sync'])

  function call(args, event, more = {}) {
    const payload = {
      session_id: 'session',
      transcript_path: transcript,
      cwd: scratch,
      hook_event_name: event,
      ...more,
    }
    return timed(args[0].endsWith('.sh') ? '/bin/sh' : process.execPath, args, place, JSON.stringify(payload))
  }
  function measure(name, ...request) {
    const ratios = Array.from({ length: ROUNDS }, () => {
      appendFileSync(transcript, turn({ sessionId: 'session' }, 3600))
      return call(...request).seconds / runBareNode(place).seconds
    })
    console.log(`${name.padEnd(36)}${describeRatios(ratios)} × a bare node start`)
  }

  measure('SessionStart', plugin('session-start'), 'SessionStart')
  measure('Dispatch', plugin('dispatch'), 'PreToolUse', dispatch)
  measure('Stop, no budget', plugin('turn'), 'Stop')
  measure('Captured tool call', plugin('capture-tool'), 'PostToolUse', { ...dispatch, tool_name: 'Read' })
  measure(
    'Nudge, in a project with no server',
    [inPlugin('hooks/if-diagnostics.sh'), ...plugin('nudge')],
    'PostToolUse',
    {
      tool_name: 'Edit',
      tool_input: { file_path: join(scratch, 'src/a.ts') },
    },
  )

  // A real sync would still be running during the next round.
  writeFileSync(join(place.home, 'cli.json'), JSON.stringify({ node: '/bin/true', script: transcript }))
  measure('SessionEnd, without its sync', plugin('session-end'), 'SessionEnd')

  const limit = { usd: 1e6, tokens: 1e12 }
  const budgets = { session: limit, bead: limit, day: limit, month: limit }
  writeFileSync(
    join(place.home, 'config.json'),
    JSON.stringify({ timezone: 'Europe/Berlin', beadPattern: '.+', budgets }),
  )
  console.log(`First count of the session, once: ${call(plugin('turn'), 'Stop').seconds.toFixed(2)} s`)
  measure('Stop, four budgets', plugin('turn'), 'Stop')
  measure('End of a dispatch, four budgets', plugin('dispatch'), 'PostToolUse', dispatch)
  measure('Status line, as installed', plugin('statusline'))
  measure('interkit claude statusline', [built('../apps/cli/dist/interkit.cjs'), 'claude', 'statusline'])
  console.log(call(plugin('statusline')).stdout.trim())
  const { hookFailures } = runInterkit(place, ['status']).json
  if (hookFailures.length > 0) throw new Error(`A hook failed: ${hookFailures[0].message}`)
} finally {
  removeFolder(scratch)
}
