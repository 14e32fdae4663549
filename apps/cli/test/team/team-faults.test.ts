import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { describe, expect, onTestFinished, test } from 'vitest'
import { at, jsonl, reply } from '../../../../testing/lines.js'
import { query } from '../../../../testing/postgres.js'
import { lacksPostgres, usePostgres } from '../../../../testing/team.ts'
import { createMachine, expectRefusal } from '../support/machine.ts'

/** Sessions of 1,000 requests, which cost $1 each. Four fill a parcel. */
function sessions(from, to) {
  const lines = (id) =>
    Array.from({ length: 1000 }, (_, index) =>
      reply(`${id}-${index}`, { input: 1000, sessionId: `s${id}`, timestamp: at(index) }),
    )
  return Object.fromEntries(
    Array.from({ length: to - from }, (_, index) => [`app/s${from + index}.jsonl`, jsonl(...lines(from + index))]),
  )
}

describe.skipIf(lacksPostgres())('a push', () => {
  const server = usePostgres()
  const stored = async (url) => Number((await query(url, 'select count(*) from interkit.requests'))[0].count)

  /** Passes a connection on to the server. `intervene` is asked about each `commit` of a parcel, before it goes on. */
  async function relay(url, intervene) {
    let parcels = 0
    const proxy = createServer((client) => {
      const upstream = connect(server.port, '127.0.0.1')
      let holdsParcel = false
      for (const [socket, other] of [
        [client, upstream],
        [upstream, client],
      ])
        socket.on('error', () => {}).on('close', () => other.end())
      upstream.pipe(client)
      client.on('data', (bytes) => {
        holdsParcel ||= bytes.includes('insert into "receipts"')
        if (holdsParcel && bytes.includes('commit\0')) {
          holdsParcel = false
          if (intervene(++parcels, client) === 'drop') return
        }
        upstream.write(bytes)
      })
    }).listen(0, '127.0.0.1')
    await once(proxy, 'listening')
    onTestFinished(() => void proxy.close())
    return url.replace(`:${server.port}/`, `:${proxy.address().port}/`)
  }

  async function expectWhole(machine, url, dollars) {
    expect((await machine.json(`usage --db ${url}`)).totals).toMatchObject({
      requests: dollars * 1000,
      costUsd: dollars,
    })
    expect(await stored(url)).toBe(dollars * 1000)
  }

  test.each([
    ['the connection is cut before a commit', 4000, (client) => client.destroy() && 'drop'],
    ["the connection is cut before a commit's answer", 8000, (client) => client.destroy()],
    ['the server crashes', 4000, () => void server.crash() || void server.start() || 'drop'],
  ])(
    'resumes when %s',
    async (_, kept, fault) => {
      const url = await server.createDatabase()
      const machine = createMachine(sessions(0, 10))
      const faulty = await relay(url, (parcel, client) => parcel === 2 && fault(client))
      expectRefusal(await machine.run(`push ${faulty}`), /Nothing is lost or doubled/)
      await expect.poll(() => stored(url)).toBe(kept)
      expect((await machine.run(`usage --db ${url}`)).stderr).toMatch(/first push has not finished/)
      expect((await machine.json(`push ${url}`)).sent.requests).toBe(6000)
      await expectWhole(machine, url, 10)
    },
    120_000,
  )

  test('gives up on a server that stops answering, and resumes', async () => {
    const url = await server.createDatabase()
    const machine = createMachine(sessions(0, 1))
    const silent = await relay(url, () => 'drop')
    expectRefusal(await machine.run(`push ${silent}?query_timeout=5000`), /timeout.*Nothing is lost.*query_timeout/)
    await machine.output(`push ${url}`)
    await expectWhole(machine, url, 1)
  }, 120_000)

  test('counts each request once when several machines make their first at the same time', async () => {
    const url = await server.createDatabase()
    const machines = [sessions(0, 5), sessions(3, 8), sessions(0, 2)].map((tree) => createMachine(tree))
    await Promise.all([0, 0, 1, 2].map((index) => machines[index].output(`push ${url} --machine m${index}`)))
    await expectWhole(machines[0], url, 8)
  }, 120_000)
})
