// Gives the packages' version to the manifests that `changeset version` does not know.

import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from './pnpm.js'

const { version } = JSON.parse(readFileSync(join(root, 'apps/cli/package.json'), 'utf8'))

for (const manifest of ['package.json', 'packages/adapters-claude/plugin/.claude-plugin/plugin.json']) {
  const path = join(root, manifest)
  writeFileSync(path, readFileSync(path, 'utf8').replace(/"version": "[^"]*"/, `"version": "${version}"`))
}
