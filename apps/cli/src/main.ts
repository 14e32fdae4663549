#!/usr/bin/env node
import { printStatusLine } from './claude/status-line.ts'

// Claude Code asks for the status line several times a second, so it does not wait for the other commands to load.
if (process.argv.slice(2).join(' ') === 'claude statusline') printStatusLine()
else await import('./run.ts')
