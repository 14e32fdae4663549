#!/usr/bin/env node
import { join } from 'node:path'
import { runWithCodeCache } from '@interkit/stat-core/internal/files'
import { COULD_NOT_RUN } from './command/exit-codes.ts'

const args = process.argv.slice(2)

// Claude Code asks for the status line several times a second, so the plugin's own program answers, which is one
// small file, and no other command loads.
if (args.join(' ') === 'claude statusline') {
  runWithCodeCache(join(__dirname, 'plugin/dist/bundles/statusline.cjs'), require, 'claude-statusline')
} else {
  const asksForHelp = args.slice(1).some((arg) => arg === '--help' || arg === '-h')
  const command = /^[a-z-]*/.exec(args[0] ?? '')?.[0] ?? ''
  runWithCodeCache(join(__dirname, 'run.cjs'), require, command, (code) => code !== COULD_NOT_RUN && !asksForHelp)
}
