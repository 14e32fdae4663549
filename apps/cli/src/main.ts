#!/usr/bin/env node
import { createRequire } from 'node:module'
import { inBuild } from './command/in-build.ts'

const args = process.argv.slice(2)

// Claude Code asks for the status line several times a second, so the plugin's own program answers, which is one
// small file, and no other command loads.
if (args.join(' ') === 'claude statusline') createRequire(import.meta.url)('./plugin/dist/statusline.cjs')
else void import('./command/code-cache.ts').then(({ runWithCodeCache }) => runWithCodeCache(inBuild('run.cjs'), args))
