import { parseArgs } from 'node:util'
import { startShop } from './start.js'

const USAGE = 'node example/main.js [--port 9876] [--bug] [--flake 0.3] [--seed 1]'

try {
  const { values } = parseArgs({
    options: {
      port: { type: 'string', default: '9876' },
      bug: { type: 'boolean' },
      flake: { type: 'string', default: '0' },
      seed: { type: 'string', default: '1' },
    },
  })
  const flake = Number(values.flake)
  if (!(flake >= 0 && flake <= 1)) throw new Error('--flake takes a share from 0 to 1.')
  const { page, url, close } = await startShop({ ...values, port: Number(values.port), flake })
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, close)
  console.log(JSON.stringify({ page, diagnostics: url }))
} catch (error) {
  console.error(`${error.message}\n\n${USAGE}`)
  process.exit(2)
}
