// Runs before every test file, so that no test can reach the real home folder.

import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { afterAll, vi } from 'vitest'

const sandbox = realpathSync(mkdtempSync(join(tmpdir(), 'interkit-test-')))

Object.assign(process.env, {
  HOME: join(sandbox, 'home'),
  USERPROFILE: join(sandbox, 'home'),
  CLAUDE_CONFIG_DIR: join(sandbox, 'claude'),
  CODEX_HOME: join(sandbox, 'codex'),
  INTERKIT_HOME: join(sandbox, 'interkit'),
  INTERKIT_CONTEXT_DIR: sandbox,
  INTERKIT_TEST_SANDBOX: sandbox,
  TZ: 'UTC',
})

// With these, an app's folder would be found outside the home.
for (const name of Object.keys(process.env)) {
  if (
    /^(?:XDG_(?:CONFIG|DATA)_HOME|(?:LOCAL)?APPDATA|GEMINI_CLI_HOME|COPILOT_HOME|OPENCODE_DB|PI_CODING_AGENT_\w+)$/.test(
      name,
    )
  )
    delete process.env[name]
}

fc.configureGlobal({ seed: Number(process.env.INTERKIT_TEST_SEED ?? 20261225) })

// A sync or a backup in the background can outlive its test, and write while its folder is being removed.
afterAll(() => vi.waitFor(() => rmSync(sandbox, { recursive: true, force: true }), 60_000))
