import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { priceUsage } from '@interkit/stat-core'
import { journalFolder } from '@interkit/stat-core/journal'
import { openLedger } from '@interkit/stat-core/ledger'
import { expect, test } from 'vitest'
import { CURRENT, lacksClaudeCode, OFFLINE, SYSTEM_PATH } from '../../apps/cli/test/support/claude-code.ts'
import { tempFolder } from '../../testing/files.ts'

const PROGRAM = fileURLToPath(new URL('./agent-program.js', import.meta.url))

test.skipIf(lacksClaudeCode())(
  "the Agent SDK's results come to its own total, with or without the transcript",
  async () => {
    const [home, config] = [tempFolder(), tempFolder()]
    const env = {
      ...{ PATH: SYSTEM_PATH, HOME: home, CLAUDE_CONFIG_DIR: config, CODEX_HOME: home, INTERKIT_HOME: home },
      ...{ CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1', DISABLE_AUTOUPDATER: '1' },
    }
    const [unshare, ...args] = [...OFFLINE, process.execPath, PROGRAM, CURRENT]
    const { results, requests } = JSON.parse(execFileSync(unshare, args, { env, cwd: home, encoding: 'utf8' }))
    const costUsd = expect.closeTo(requests * 0.06375, 9)
    expect(results.at(-1).total_cost_usd).toEqual(costUsd)
    for (const result of results) expect(priceUsage(result).costUsd).toBeCloseTo(result.total_cost_usd, 9)

    async function acme(transcripts) {
      const ledger = await openLedger({ database: join(home, 'ledger.db'), journal: journalFolder(home), transcripts })
      await ledger.sync()
      return ledger.usage({ by: 'source', tags: { customer: 'acme' } }).finally(ledger.close)
    }
    expect((await acme([])).rows).toMatchObject([{ key: 'api', requests: 1, costUsd }])
    const withTranscript = await acme([join(config, 'projects')])
    expect(withTranscript).toMatchObject({ rows: [{ key: 'claude-code', requests, costUsd }], unattributedUsd: 0 })
  },
  120_000,
)
