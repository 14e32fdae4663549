import { expect, test } from 'vitest'
import { openLedger } from './index.ts'

test.each([
  [{ database: undefined }, 'The "database" option is missing.'],
  [{ transcripts: 'projects' }, 'The "transcripts" option must be a list, but is "projects".'],
  [{ beadPattern: '(' }, 'The "beadPattern" option must be a regular expression, but is "(".'],
  [
    { prices: { 'claude-opus-4-5': { input: 1 } } },
    'The "prices" option must come from createPriceBook, but is Object.',
  ],
  [{ modules: [{ name: 'notes', migrations: [] }] }, 'The "modules.0.open" option is missing.'],
])('opening with %j is refused', async (options, message) => {
  await expect(openLedger({ database: ':memory:', ...options })).rejects.toMatchObject({
    code: 'INVALID_INPUT',
    message,
  })
})

test.each([
  [{ details: 'false' }, 'The "details" option must be true or false, but is "false".'],
  [{ user: ' ' }, 'The "user" option must be a name of 1 to 200 printable characters, but is "".'],
])('a push with %j is refused', async (options, message) => {
  const ledger = await openLedger({ database: ':memory:' })
  await expect(ledger.push({ dryRun: true, ...options })).rejects.toMatchObject({ code: 'INVALID_INPUT', message })
  await ledger.close()
})
