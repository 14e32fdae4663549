import { afterAll, beforeAll } from 'vitest'
import { lacks } from './files.ts'
import { POSTGRES, startPostgres } from './postgres.js'

export function lacksPostgres() {
  return lacks('PostgreSQL', POSTGRES !== undefined)
}

/** A server for the tests of one `describe`. */
export function usePostgres() {
  const server = {}
  beforeAll(async () => void Object.assign(server, await startPostgres()), 60_000)
  afterAll(() => server.remove())
  return server
}
