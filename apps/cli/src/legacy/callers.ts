import { installLegacy, setBeadContext, uninstallLegacy } from '@interkit/adapters-claude/interverse'
import { inBuild } from '../command/in-build.ts'
import type { JsonFlag } from '../command/options.ts'
import { print, printJson } from '../print/terminal.ts'
import { installView, uninstallView } from './callers-view.ts'

export async function install({ json, dryRun }: JsonFlag & { dryRun?: boolean }): Promise<void> {
  const result = await installLegacy({ plugin: inBuild('plugin'), cli: inBuild('interkit.js'), dryRun })
  if (json) printJson(result)
  else print(installView(result))
}

export async function uninstall({ json }: JsonFlag): Promise<void> {
  const result = await uninstallLegacy()
  if (json) printJson(result)
  else print(uninstallView(result))
}

/** Silent, as the old script was. */
export async function setContext(session: string, bead: string, phase: string | undefined): Promise<void> {
  await setBeadContext({ session, bead, phase })
}
