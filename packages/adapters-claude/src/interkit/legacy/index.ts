// The code behind these loads only when they are called.

import type { Environment } from '../../host/locations.ts'
import type { BeadContextOptions } from '../../interverse/context/bead-context.ts'
import type { SessionContext } from '../../interverse/context/commands.ts'
import type { LegacyUninstallation } from '../../interverse/legacy/uninstall.ts'
import type { LegacyInstallation, LegacyInstallOptions } from './install.ts'

export type { BeadContextOptions, LegacyInstallation, LegacyInstallOptions, LegacyUninstallation }

/**
 * Stands in for interstat: puts its scripts where its callers look, and has each sync keep its database current.
 * It backs that database up and imports it first, and refuses while interstat is enabled. Safe to repeat.
 *
 * @example
 * const plan = await installLegacy({ plugin, cli, dryRun: true })
 */
export async function installLegacy(options: LegacyInstallOptions): Promise<LegacyInstallation> {
  return (await import('./install.ts')).install(options)
}

/** Undoes `installLegacy`. Rows that other tools have inserted since then stay. Safe to repeat. */
export async function uninstallLegacy(env: Environment = process.env): Promise<LegacyUninstallation> {
  return (await import('../../interverse/legacy/uninstall.ts')).uninstall(env)
}

/** As `setContext`, but it asks beads and Intercore for a missing phase, and tells Intercore of the result. */
export async function setBeadContext(options: BeadContextOptions): Promise<SessionContext> {
  return (await import('../../interverse/context/bead-context.ts')).setBeadContext(options)
}
