import { openInterkit } from '@interkit/adapters-claude'
import { inBuild } from '../command/in-build.ts'
import type { JsonFlag } from '../command/options.ts'
import { printResult } from '../command/result.ts'
import { installView, uninstallView } from './callers-view.ts'

export async function install({ json, dryRun }: JsonFlag & { dryRun?: boolean }): Promise<void> {
  const interkit = await openInterkit({ ledger: false })
  const result = await interkit.installLegacy({ plugin: inBuild('plugin'), cli: inBuild('interkit.cjs'), dryRun })
  printResult(result, installView, { json })
}

export async function uninstall({ json }: JsonFlag): Promise<void> {
  const interkit = await openInterkit({ ledger: false })
  const result = await interkit.uninstallLegacy()
  printResult(result, uninstallView, { json })
}

/** Silent, as the old script was. */
export async function setContext(session: string, bead: string, phase: string | undefined): Promise<void> {
  const interkit = await openInterkit({ ledger: false })
  await interkit.setBeadContext({ session, bead, phase })
}
