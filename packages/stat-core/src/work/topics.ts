/** The ledger's own topics in the journal. A line in a new format would need a new name. */
export const CONTEXT_TOPIC = 'contexts'
export const TOOL_CALL_TOPIC = 'tool-calls'
