#!/usr/bin/env node

// Claude Code asks for the status line several times a second, so it does not wait for the other commands to load.
if (process.argv.slice(2).join(' ') === 'claude statusline') await import('./claude/status-line.ts')
else await import('./run.ts')
