import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { InterkitError, type InterkitErrorCode } from '@interkit/stat-core'
import * as v from 'valibot'

const MANIFEST = join('.claude-plugin', 'plugin.json')
const HOOKS = join('hooks', 'hooks.json')
const CAPTURE_PROGRAM = join('dist', 'capture-tool.cjs')
const CAPTURE_EVERY_TOOL = {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: Claude Code expands it.
  hooks: [{ type: 'command', command: 'node "${CLAUDE_PLUGIN_ROOT}/dist/capture-tool.cjs"', timeout: 10 }],
}
const MCP_SERVERS = {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: Claude Code expands it.
  mcpServers: { interkit: { command: 'node', args: ['${CLAUDE_PLUGIN_ROOT}/dist/interkit.cjs', 'mcp'] } },
}

const Manifest = v.looseObject({ version: v.string() })
const Hooks = v.looseObject({ hooks: v.record(v.string(), v.array(v.unknown())) })

/** Contents by relative path. */
export type PluginFiles = Map<string, Buffer | string>

/** The built plugin, as it is to be installed. */
export function preparePlugin(
  folder: string,
  { captureTools, mcp = false }: { captureTools: boolean; mcp?: boolean },
): { version: string; files: PluginFiles } {
  const missing = [MANIFEST, HOOKS, CAPTURE_PROGRAM].find((path) => !existsSync(join(folder, path)))
  if (missing !== undefined) throw brokenPlugin('NOT_FOUND', folder, `has no ${missing}`)
  const files = readFiles(folder)

  function parse<TFile>(path: string, schema: v.GenericSchema<TFile>): TFile {
    const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), String(files.get(path)))
    if (result.success) return result.output
    throw brokenPlugin('INVALID_INPUT', folder, `has a damaged ${path}`)
  }
  const manifest = parse(MANIFEST, Manifest)
  // Read even where it stays as it is, or a plugin whose hooks never run would be installed.
  const file = parse(HOOKS, Hooks)

  if (captureTools) {
    for (const event of ['PostToolUse', 'PostToolUseFailure']) {
      file.hooks[event] = [...(file.hooks[event] ?? []), CAPTURE_EVERY_TOOL]
    }
    files.set(HOOKS, JSON.stringify(file, null, 2))
  }

  // Windows may have no `sh`.
  if (process.platform === 'win32') files.set(HOOKS, String(files.get(HOOKS)).replace(/sh \\"[^ ]*\.sh\\"/, 'node'))
  if (mcp) files.set('.mcp.json', JSON.stringify(MCP_SERVERS, null, 2))

  // Claude Code caches a plugin by its version, so other contents need another version.
  const version = `${manifest.version}-sha${digestOf(files)}`
  files.set(MANIFEST, JSON.stringify({ ...manifest, version }, null, 2))
  return { version, files }
}

function readFiles(folder: string): PluginFiles {
  try {
    const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()
    return new Map(
      paths
        .filter((path) => statSync(join(folder, path)).isFile())
        .map((path) => [path, readFileSync(join(folder, path))]),
    )
  } catch (cause) {
    throw brokenPlugin('INVALID_INPUT', folder, `cannot be read (${(cause as NodeJS.ErrnoException).code})`, { cause })
  }
}

function brokenPlugin(code: InterkitErrorCode, folder: string, problem: string, options?: ErrorOptions): InterkitError {
  return new InterkitError(code, `The plugin in ${folder} ${problem}. Reinstall or rebuild interkit.`, options)
}

function digestOf(files: PluginFiles): string {
  const hash = createHash('sha256')
  for (const [path, contents] of files) hash.update(`${path}\0`).update(contents).update('\0')
  return hash.digest('hex').slice(0, 12)
}
