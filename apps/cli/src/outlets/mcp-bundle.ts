import { createMcpServer, type McpOptions } from '@interkit/adapters-claude/mcp'
import { serveStdio } from '@modelcontextprotocol/server/stdio'

export function serveMcp(options: McpOptions): void {
  serveStdio(() => createMcpServer(options))
}
