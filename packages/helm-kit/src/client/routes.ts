import { InterkitError } from '@interkit/stat-core'
import type * as v from 'valibot'
import { type SchemaIndex, SchemaIndexSchema } from '../contract/schema.ts'
import { type Json, JsonSchema } from '../contract/wire.ts'
import { snapshot } from '../inspect/snapshot.ts'
import type { Target } from '../smoke/target.ts'
import type { Connection } from './connection.ts'
import { healthOf } from './health.ts'
import { hasCode, ignoreMissing, readReply } from './reply.ts'

interface PostOptions {
  waitMs?: number
  alsoFine?: number
}

export type Routes = ReturnType<typeof routesOf>

/** JSON in and out of one server's routes. */
export function routesOf(connection: Connection) {
  let index: SchemaIndex | undefined

  async function get<TSchema extends v.GenericSchema>(
    path: string,
    schema: TSchema,
    query: object = {},
    alsoFine?: number,
  ) {
    const given = Object.entries(query).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]]))
    const search = given.length > 0 ? `?${new URLSearchParams(given as [string, string][])}` : ''
    return readReply(await connection.send({ method: 'GET', path: path + search }), schema, alsoFine)
  }

  async function post<TSchema extends v.GenericSchema>(
    path: string,
    schema: TSchema,
    body: unknown,
    { waitMs, alsoFine }: PostOptions = {},
  ) {
    const reply = await connection.send({ method: 'POST', path, body: JSON.stringify(body), waitMs })
    return readReply(reply, schema, alsoFine)
  }

  /** The paths in the server's index; none if it has no index that can be read. */
  async function listed(): Promise<string[]> {
    index ??= await get('/diag/schema', SchemaIndexSchema).catch((error) => {
      if (hasCode(error, 'APP_UNREACHABLE', 'APP_REFUSED', 'APP_BUSY')) throw error
      return { endpoints: {} }
    })
    return Object.keys(index.endpoints)
  }

  const hidden = (value: Json | undefined) => (value === undefined ? undefined : snapshot(value))
  const target: Target = {
    health: () => healthOf(connection),
    state: () => get('/diag/state', JsonSchema).then(hidden, ignoreMissing),
    ui: () => get('/diag/ui/state', JsonSchema).then(hidden, ignoreMissing),
    control: async (name, input) => snapshot(await post(controlPath(name), JsonSchema, input)),
  }

  return {
    connection,
    get,
    post,
    listed,
    /** Whether the server speaks the whole contract. interhelm's have some of its routes, with fewer parameters. */
    isComplete: async () => (await listed()).includes('/diag/checks'),
    /** The app, as the assertions, diffs and checks that run in the client see it. */
    target,
  }
}

export function controlPath(name: string): string {
  if (name.split('/').some((part) => /^\.*$/.test(part)))
    throw new InterkitError('INVALID_INPUT', `"${name}" is not the name of a control.`)
  return `/control/${name.split('/').map(encodeURIComponent).join('/')}`
}
