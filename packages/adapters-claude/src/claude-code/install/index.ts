// Every report imports this package, so the code that installs loads only when it is called.

import type { Environment } from '../../host/locations.ts'
import type { Installation, InstallOptions } from './install.ts'
import type { Uninstallation } from './uninstall.ts'

export type { Installation, InstallOptions, Uninstallation }

/**
 * Installs or updates the plugin for this user, through Claude Code's own commands. Safe to repeat.
 *
 * @example
 * const { version, warnings } = await installPlugin({ plugin, cli, statusLine: 'if-unset' })
 */
export async function installPlugin(options: InstallOptions): Promise<Installation> {
  return (await import('./install.ts')).install(options)
}

/** Takes the plugin and its status line out of Claude Code. It deletes nothing in `INTERKIT_HOME`. Safe to repeat. */
export async function uninstallPlugin(env: Environment = process.env): Promise<Uninstallation> {
  return (await import('./uninstall.ts')).uninstall(env)
}
