import { auditApp, writeClient } from '@interkit/helm-kit/client'
import type { AppFlags } from '../flags.ts'
import { appOf, report } from '../report.ts'
import { auditView } from '../views/audit.ts'
import { codegenView, schemaView } from '../views/schema.ts'
import { jsonLines } from '../views/value.ts'

export async function schema(words: string[], flags: AppFlags): Promise<void> {
  const query = words.join(' ')
  if (query.startsWith('/')) report(await appOf(flags).endpoint(query), jsonLines, flags)
  else report({ endpoints: (await appOf(flags).schema(query)).endpoints }, schemaView, flags)
}

export async function codegen(flags: AppFlags & { out: string }): Promise<void> {
  report({ folder: flags.out, files: await writeClient(appOf(flags), flags.out) }, codegenView, flags)
}

export async function audit(flags: AppFlags): Promise<void> {
  const result = await auditApp({ url: flags.url, timeoutMs: flags.timeout })
  report(result, auditView, flags, result.passed)
}
