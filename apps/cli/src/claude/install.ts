import { openInterkit } from '@interkit/adapters-claude'
import { inBuild } from '../command/in-build.ts'
import type { JsonFlag } from '../command/options.ts'
import { printResult } from '../command/result.ts'
import { warn } from '../print/terminal.ts'
import { installView, uninstallView } from './install-view.ts'

interface InstallFlags extends JsonFlag {
  statusline?: boolean
  replaceStatusline?: boolean
  captureTools?: boolean
  dryRun?: boolean
}

export async function install(flags: InstallFlags): Promise<void> {
  const interkit = await openInterkit({ ledger: false })
  const result = await interkit.installPlugin({
    plugin: inBuild('plugin'),
    cli: inBuild('interkit.cjs'),
    statusLine: flags.replaceStatusline ? 'replace' : flags.statusline ? 'if-unset' : undefined,
    captureTools: flags.captureTools,
    dryRun: flags.dryRun,
  })
  for (const warning of result.warnings) warn(warning)
  printResult(result, installView, flags)
}

export async function uninstall({ json }: JsonFlag): Promise<void> {
  const interkit = await openInterkit({ ledger: false })
  const result = await interkit.uninstallPlugin()
  for (const warning of result.warnings) warn(warning)
  printResult(result, uninstallView, { json })
}
