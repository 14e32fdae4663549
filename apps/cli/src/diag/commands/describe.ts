import { auditApp, detectApp, writeClient } from '@interkit/helm-kit/client'
import { COULD_NOT_RUN } from '../../command/exit-codes.ts'
import { printResult } from '../../command/result.ts'
import type { AppFlags } from '../flags.ts'
import { appOf, optionsOf } from '../input.ts'
import { auditView, codegenView, detectionView, pagesView, schemaView } from '../views/describe.ts'
import { jsonLines } from '../views/value.ts'

/** Exits 0 only when there is a server to use, so that a script can choose between it and a browser. */
export async function detect(flags: AppFlags): Promise<void> {
  const detection = await detectApp(optionsOf(flags))
  printResult(detection, detectionView, flags, detection.found)
  if (detection.found && !detection.reachable) process.exitCode = COULD_NOT_RUN
}

export async function schema(words: string[], flags: AppFlags): Promise<void> {
  const query = words.join(' ')
  if (query.startsWith('/')) printResult(await appOf(flags).endpoint(query), jsonLines, flags)
  else printResult({ endpoints: (await appOf(flags).schema(query)).endpoints }, schemaView, flags)
}

export async function codegen(flags: AppFlags & { out: string }): Promise<void> {
  printResult({ folder: flags.out, files: await writeClient(appOf(flags), flags.out) }, codegenView, flags)
}

export async function audit(flags: AppFlags): Promise<void> {
  const result = await auditApp(optionsOf(flags))
  printResult(result, auditView, flags, result.passed)
}

export async function pages(flags: AppFlags): Promise<void> {
  printResult({ pages: await appOf(flags).pages() }, pagesView, flags)
}
