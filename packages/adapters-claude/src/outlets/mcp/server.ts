import { McpServer } from '@modelcontextprotocol/server'
import { toStandardJsonSchema } from '@valibot/to-json-schema'
import * as v from 'valibot'
import { version } from '../../../package.json'
import { messageOf } from '../../host/failures.ts'
import { placeIn } from '../../host/options.ts'
import { type InterkitOptions, openInterkit } from '../../interkit/open.ts'
import { APP_TOOLS } from './app-tools.ts'
import { COST_TOOLS } from './cost-tools.ts'
import { boundedReply, failure } from './reply.ts'
import type { ToolContext } from './tool.ts'

/** Whose data the server answers from. */
export type McpOptions = InterkitOptions

/**
 * Five tools for cost, savings, verdicts and a running app. It needs `@modelcontextprotocol/server`.
 *
 * @example
 * import { serveStdio } from '@modelcontextprotocol/server/stdio'
 * serveStdio(() => createMcpServer())
 */
export function createMcpServer(options: McpOptions = {}): McpServer {
  const context: ToolContext = {
    ...placeIn(options),
    async withInterkit(use) {
      const interkit = await openInterkit(options)
      try {
        await interkit.ledger.sync()
        return await use(interkit)
      } finally {
        await interkit.close()
      }
    },
  }
  const server = new McpServer({ name: 'interkit', version })
  for (const [name, { description, input, annotations, remedy, run }] of Object.entries({
    ...COST_TOOLS,
    ...APP_TOOLS,
  })) {
    const inputSchema = toStandardJsonSchema(v.strictObject(input))
    server.registerTool(name, { description, inputSchema, annotations }, (given) =>
      run(given, context).then(
        (result) => boundedReply(result, remedy),
        (cause) => failure(messageOf(cause)),
      ),
    )
  }
  return server
}
