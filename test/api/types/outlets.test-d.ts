import { openInterkit } from '@interkit/adapters-claude'
import { ccusageReport } from '@interkit/adapters-claude/ccusage'
import { createMcpServer } from '@interkit/adapters-claude/mcp'
import { exportOtlp } from '@interkit/adapters-claude/otlp'
import type { McpServer } from '@modelcontextprotocol/server'
import { expectTypeOf } from 'vitest'

const interkit = await openInterkit()

const report = await ccusageReport(interkit, { report: 'daily', claude: true, last: 7 })
expectTypeOf(report?.daily?.[0]?.totalCost).toEqualTypeOf<number | undefined>()
// @ts-expect-error ccusage has no such report.
await ccusageReport(interkit, { report: 'yearly' })

expectTypeOf((await exportOtlp(interkit, { since: '30d' })).spans).toEqualTypeOf<number>()
expectTypeOf(createMcpServer({ demo: true })).toEqualTypeOf<McpServer>()
