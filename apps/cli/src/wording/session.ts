import type { CarriedCost, PromptRow } from '@interkit/stat-core/ledger'

export function carriedName({ kind, name }: Pick<CarriedCost, 'kind' | 'name'>): string {
  const names = { fixed: 'Fixed prompt: instructions and tools', conversation: 'Conversation', tool: `${name} results` }
  return kind === 'mcp-server' ? `Results of the MCP server ${name}` : names[kind]
}

export const PROMPT_REASONS: Record<PromptRow['reasons'][number], string> = {
  'cache-rebuilt': 'cache rebuilt',
  subagents: 'subagents',
  'many-requests': 'many requests',
  'large-context': 'large context',
}
