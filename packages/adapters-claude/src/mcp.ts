export { createMcpServer, type McpOptions } from './outlets/mcp/server.ts'
