export { type InterstatQueries, interstatModule } from './module.ts'
export type { AgentRunRow } from './rows/agent-runs.ts'
export type { ToolEventRow } from './rows/tool-events.ts'
