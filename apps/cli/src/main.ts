#!/usr/bin/env node
import { printStatusLine } from './claude/status-line.ts'
import { inBuild } from './command/in-build.ts'

const args = process.argv.slice(2)

// Claude Code asks for the status line several times a second, so it does not wait for the other commands to load.
if (args.join(' ') === 'claude statusline') printStatusLine()
else void import('./command/code-cache.ts').then(({ runWithCodeCache }) => runWithCodeCache(inBuild('run.cjs'), args))
