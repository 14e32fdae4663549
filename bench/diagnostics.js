// Requests per second of /diag/health against a bare node:http handler that sends the same bytes.

import { fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import { availableParallelism, cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { median } from './measure.js'

const ROUNDS = 9
const ROUND_MS = 1000
const CONNECTIONS = 16

const SERVERS = {
  async diagnostics() {
    const { createDiagnostics, serveDiagnostics } = await import('../packages/helm-kit/dist/server.js')
    const check = () => ({ status: 'healthy', details: { open: 3 } })
    const diagnostics = createDiagnostics({ health: { db: check, cache: check, queue: check } })
    const { url, token } = await serveDiagnostics(diagnostics, { port: 0 })
    return { port: Number(new URL(url).port), token }
  },

  async bare(body) {
    const headers = { 'content-type': 'application/json', 'content-length': body.length }
    const server = createServer((_, response) => response.writeHead(200, headers).end(body)).listen(0, '127.0.0.1')
    await once(server, 'listening')
    return { port: server.address().port }
  },
}

const [role, body] = process.argv.slice(2)
if (process.send && role in SERVERS) {
  process.on('disconnect', () => process.exit())
  process.send(await SERVERS[role](body))
} else await compare()

/** The servers take turns, and each ratio is formed within a round, so that a busy spell slows both. */
async function compare() {
  const home = mkdtempSync(join(tmpdir(), 'interkit-bench-'))
  const children = []
  async function start(...args) {
    children.push(fork(fileURLToPath(import.meta.url), args, { env: { HOME: home, INTERKIT_HOME: home } }))
    return (await once(children.at(-1), 'message'))[0]
  }

  try {
    const { port, token } = await start('diagnostics')
    const reply = await fetch(`http://127.0.0.1:${port}/diag/health`, { headers: { authorization: `Bearer ${token}` } })
    const bare = await start('bare', await reply.text())
    const rounds = []
    for (let round = -2; round < ROUNDS; round++) {
      const rates = { bare: await requestsPerSecond(bare.port, token), health: await requestsPerSecond(port, token) }
      // The first two warm up the compiler.
      if (round >= 0) rounds.push(rates)
    }
    const ratios = rounds.map(({ bare, health }) => health / bare)
    const rate = (name) => `${median(rounds.map((round) => round[name])).toFixed(0)} requests/s`
    const range = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`
    console.log(`Node ${process.versions.node}, ${availableParallelism()} × ${cpus()[0]?.model}; medians of ${ROUNDS}`)
    console.log(`${'Bare node:http'.padEnd(26)}${rate('bare')}`)
    console.log(`${'/diag/health'.padEnd(26)}${rate('health')}  ${median(ratios).toFixed(2)} × bare (${range})`)
  } finally {
    for (const child of children) child.kill()
    rmSync(home, { recursive: true, force: true })
  }
}

/** Raw sockets, because an HTTP client would be slower than either server and hide the difference. */
async function requestsPerSecond(port, token) {
  const request = `GET /diag/health HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\nAuthorization: Bearer ${token}\r\n\r\n`
  const started = performance.now()
  let replies = 0
  const drive = () => {
    const socket = connect(port, '127.0.0.1', () => socket.write(request))
    socket.on('data', (reply) => {
      if (reply.toString('latin1', 9, 12) !== '200') return socket.destroy(new Error(`Unexpected reply: ${reply}`))
      replies++
      if (performance.now() - started < ROUND_MS) socket.write(request)
      else socket.end()
    })
    return once(socket, 'close')
  }
  await Promise.all(Array.from({ length: CONNECTIONS }, drive))
  return replies / ((performance.now() - started) / 1000)
}
