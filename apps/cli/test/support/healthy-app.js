// A SessionStart hook that leaves an app running in Claude Code's network namespace, for as long as its mock API does.

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { connect } from 'node:net'

if (process.send === undefined) {
  const app = spawn(process.execPath, [process.argv[1]], {
    detached: true,
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  })
  await once(app, 'message')
  process.exit()
}

const health = JSON.stringify({ status: 'healthy', subsystems: {} })
createServer((_, response) => response.setHeader('content-type', 'application/json').end(health)).listen(
  9876,
  '127.0.0.1',
  () => process.send('listening'),
)

setInterval(() => {
  const socket = connect(new URL(process.env.ANTHROPIC_BASE_URL).port, '127.0.0.1', () => socket.end())
  socket.on('error', () => process.exit())
}, 1000)
