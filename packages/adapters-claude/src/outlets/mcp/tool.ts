import type { ToolAnnotations } from '@modelcontextprotocol/server'
import * as v from 'valibot'
import type { Place } from '../../host/locations.ts'
import type { OpenedInterkit } from '../../interkit/interkit.ts'

export interface ToolContext extends Place {
  /** Opens the ledger, syncs it and closes it again, so that an idle server holds nothing. */
  withInterkit<T>(use: (interkit: OpenedInterkit) => Promise<T>): Promise<T>
}

/** Every word of a definition is read again by each request of a session. */
export interface Tool<TEntries extends v.ObjectEntries = v.ObjectEntries> {
  description: string
  input: TEntries
  annotations: ToolAnnotations
  /** How to get a shorter reply. */
  remedy: string
  run(input: v.InferOutput<v.ObjectSchema<TEntries, undefined>>, context: ToolContext): Promise<object>
}

export function defineTool<TEntries extends v.ObjectEntries>(tool: Tool<TEntries>): Tool {
  return tool as unknown as Tool
}

export function text(description?: string) {
  return v.optional(description === undefined ? v.string() : v.pipe(v.string(), v.description(description)))
}
