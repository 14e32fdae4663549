import { Command } from 'commander'
import { expect, test } from 'vitest'
import { withFlagNames } from './flag-names.ts'

const command = new Command('diag').option('--url <url>').command('act').option('--dry-run').option('--timeout <s>')

test.each([
  ['The "dryRun" option is wrong. Leave out the "url" option.', '--dry-run is wrong. Leave out --url.'],
  ['Allow more with the "timeoutMs" option.', 'Allow more with --timeout.'],
  ['Give the "db" option.', 'Give the "db" option.'],
])('%s', (message, shown) => {
  expect(withFlagNames(message, command)).toBe(shown)
})
