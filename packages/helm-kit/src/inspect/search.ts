import type { SchemaIndex } from '../contract/schema.ts'

type Endpoints = SchemaIndex['endpoints']

/** The endpoints that have every word of `query` in their path, description or parameters. */
export function searchEndpoints(endpoints: Endpoints, query: string): Endpoints {
  const words = query.toLowerCase().split(/\s+/)
  const found = Object.entries(endpoints).filter(([path, { description, params = [] }]) => {
    const text = [path, description, ...params].join(' ').toLowerCase()
    return words.every((word) => text.includes(word))
  })
  return Object.fromEntries(found)
}
