import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { InterkitError } from '@interkit/stat-core'

const MANIFEST = join('.claude-plugin', 'plugin.json')
const HOOKS = join('hooks', 'hooks.json')
const CAPTURE_PROGRAM = join('dist', 'capture-tool.cjs')
const CAPTURE_EVERY_TOOL = {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: Claude Code expands it.
  hooks: [{ type: 'command', command: 'node "${CLAUDE_PLUGIN_ROOT}/dist/capture-tool.cjs"', timeout: 10 }],
}

/** Contents by relative path. */
export type PluginFiles = Map<string, Buffer | string>

/** The built plugin, as it is to be installed. */
export function preparePlugin(
  folder: string,
  { captureTools }: { captureTools: boolean },
): { version: string; files: PluginFiles } {
  const missing = [MANIFEST, HOOKS, CAPTURE_PROGRAM].find((path) => !existsSync(join(folder, path)))
  if (missing !== undefined) {
    throw new InterkitError('NOT_FOUND', `The plugin in ${folder} has no ${missing}. Reinstall or rebuild interkit.`)
  }
  const files = readFiles(folder)

  if (captureTools) {
    const file = JSON.parse(String(files.get(HOOKS)))
    for (const event of ['PostToolUse', 'PostToolUseFailure']) {
      file.hooks[event] = [...(file.hooks[event] ?? []), CAPTURE_EVERY_TOOL]
    }
    files.set(HOOKS, JSON.stringify(file, null, 2))
  }

  // Claude Code caches a plugin by its version, so other contents need another version.
  const manifest = JSON.parse(String(files.get(MANIFEST)))
  const version = `${manifest.version}-sha${digestOf(files)}`
  files.set(MANIFEST, JSON.stringify({ ...manifest, version }, null, 2))
  return { version, files }
}

function readFiles(folder: string): PluginFiles {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()
  return new Map(
    paths
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [path, readFileSync(join(folder, path))]),
  )
}

function digestOf(files: PluginFiles): string {
  const hash = createHash('sha256')
  for (const [path, contents] of files) hash.update(`${path}\0`).update(contents).update('\0')
  return hash.digest('hex').slice(0, 12)
}
