import { installLegacy, setBeadContext, uninstallLegacy } from '@interkit/adapters-claude/interverse'
import { inBuild } from '../command/in-build.ts'
import type { JsonFlag } from '../command/options.ts'
import { printResult } from '../command/result.ts'
import { installView, uninstallView } from './callers-view.ts'

export async function install({ json, dryRun }: JsonFlag & { dryRun?: boolean }): Promise<void> {
  const result = await installLegacy({ plugin: inBuild('plugin'), cli: inBuild('interkit.cjs'), dryRun })
  printResult(result, installView, { json })
}

export async function uninstall({ json }: JsonFlag): Promise<void> {
  const result = await uninstallLegacy()
  printResult(result, uninstallView, { json })
}

/** Silent, as the old script was. */
export async function setContext(session: string, bead: string, phase: string | undefined): Promise<void> {
  await setBeadContext({ session, bead, phase })
}
