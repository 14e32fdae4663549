import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { renamePatiently } from '@interkit/stat-core/internal/files'
import { writeState } from '../../host/state-files.ts'
import type { PluginFiles } from './plugin-files.ts'

export const MARKETPLACE_NAME = 'interkit'
const PLUGIN_NAME = 'interkit'
export const PLUGIN_ID = `${PLUGIN_NAME}@${MARKETPLACE_NAME}`

/** A folder that Claude Code can install from, and the plugin's copy inside it. */
interface Marketplace {
  folder: string
  plugin: string
}

export function marketplaceIn(home: string): Marketplace {
  const folder = join(home, 'claude-marketplace')
  return { folder, plugin: join(folder, PLUGIN_NAME) }
}

export function writeMarketplace({ folder, plugin }: Marketplace, files: PluginFiles): void {
  writeState(join(folder, '.claude-plugin', 'marketplace.json'), {
    name: MARKETPLACE_NAME,
    owner: { name: 'interkit' },
    metadata: { description: 'Written by `interkit claude install`' },
    plugins: [{ name: PLUGIN_NAME, source: `./${PLUGIN_NAME}` }],
  })

  // Open sessions run their hooks from the copy, so the new one takes its place only when complete.
  const scratch = mkdtempSync(join(folder, '.draft-'))
  const draft = join(scratch, 'new')
  try {
    for (const [path, contents] of files) {
      mkdirSync(dirname(join(draft, path)), { recursive: true })
      writeFileSync(join(draft, path), contents, { mode: path.endsWith('.sh') ? 0o755 : 0o644 })
    }
    if (existsSync(plugin)) renamePatiently(plugin, join(scratch, 'old'))
    renamePatiently(draft, plugin)
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}
