// Builds the CLI when npm installs this repository from a git URL.

import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { INSTALL, pnpm, root } from './pnpm.js'

const isWorkspaceInstall = basename(process.env.npm_execpath ?? '').startsWith('pnpm')

// npm calls this twice.
if (!isWorkspaceInstall && !existsSync(join(root, 'apps/cli/dist/interkit.cjs'))) {
  // pnpm would take these from `npm install --global` as meant for itself.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(?:global|prefix|location)$/i.test(name),
  )
  const env = { ...Object.fromEntries(inherited), CI: 'true' }
  pnpm([...INSTALL, '--ignore-scripts', '--prod=false'], { env })
  pnpm(['-r', 'run', 'generate'], { env })
  // Declarations take most of a build's time, and the CLI has no use for them.
  pnpm(['-r', 'run', 'build', '--no-dts'], { env })
}
