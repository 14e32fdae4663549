import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { InterkitError } from '@interkit/stat-core'
import { expandPath, replaceFile } from '@interkit/stat-core/internal/files'
import { type Environment, locate } from '../../host/locations.ts'
import { writing } from '../../host/state-files.ts'

/** Callers take interstat's highest version, so the user's own copies can stay as they are. */
const STAND_IN = join('interstat', '999.0.0')
const SCRIPTS = ['cost-query', 'failure-query', 'set-bead-context', 'track-record', 'track-query']
const FILES = [join('dist', 'interkit.cjs'), ...SCRIPTS.map((name) => join('scripts', `${name}.sh`))]

/** Intercore and Galiana look in one fixed place, and Clavain beside itself. */
export function rootsOfCallers(env: Environment): string[] {
  const fixed = expandPath('~/.claude/plugins/cache/interagency-marketplace', env)
  const withClavain = locate(env)
    .transcripts.map((projects) => join(dirname(projects), 'plugins', 'cache'))
    .flatMap(marketplacesIn)
    .filter((marketplace) => existsSync(join(marketplace, 'clavain')))
  return [...new Set([fixed, ...withClavain])].map((marketplace) => join(marketplace, STAND_IN))
}

function marketplacesIn(cache: string): string[] {
  try {
    return existsSync(cache) ? readdirSync(cache).map((name) => join(cache, name)) : []
  } catch (cause) {
    const message = `${cache}: It cannot be read (${(cause as NodeJS.ErrnoException).code}). Check the path and its permissions.`
    throw new InterkitError('INVALID_INPUT', message, { cause })
  }
}

export function checkScripts(plugin: string): void {
  const missing = FILES.find((file) => !existsSync(join(plugin, file)))
  if (missing === undefined) return
  throw new InterkitError('NOT_FOUND', `The plugin in ${plugin} has no ${missing}. Reinstall or rebuild interkit.`)
}

/** A caller may be running a script, so each is replaced whole. */
export function copyScripts(from: string, root: string): void {
  writing(root, () => {
    for (const file of FILES) {
      mkdirSync(dirname(join(root, file)), { recursive: true })
      // Sylveste runs them without `bash`, and packing a package drops the bit.
      replaceFile(join(root, file), readFileSync(join(from, file)), { mode: 0o755 })
    }
  })
}

/** The roots lie in Claude Code's cache, which it and its users may clear. */
export function restoreScripts(from: string, root: string): void {
  if (!FILES.every((file) => existsSync(join(root, file)))) copyScripts(from, root)
}

export function removeScripts(root: string): void {
  writing(root, () => {
    rmSync(root, { recursive: true, force: true })
    // An empty `interstat` would stop Clavain from looking further.
    const versions = dirname(root)
    if (existsSync(versions) && readdirSync(versions).length === 0) rmdirSync(versions)
  })
}
