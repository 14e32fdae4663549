import { expect, test } from 'vitest'
import { version } from '../../package.json'
import { HISTORY } from '../support/history.ts'
import { createMachine, expectRefusal } from '../support/machine.ts'

const machine = createMachine(HISTORY)

test.concurrent.for([
  ['reprot', /unknown command 'reprot'\s+\(Did you mean report\?\)/],
  ['statusline', /Did you mean `interkit claude statusline`/],
  ['otlp', /Did you mean `interkit export otlp`/],
  ['context size', /Add --help/],
  ['--jsno', /unknown option '--jsno'\s+\(Did you mean --json\?\)/],
  ['usage day', /too many arguments/],
  ['usage --by', /argument missing/],
  ['usage --by colour --json', /"colour".*day, week, month/],
  ['daily --json --csv', /cannot be used with/],
  ['daily --since 2026-02-30', /"2026-02-30" is not a date for "since"/],
  ['report --since 2026-06-09 --until 2026-06-01', /is after "until"/],
  ['daily --timezone Mars/Olympus', /Mars\/Olympus/],
  ['report --plan gold', /There is no plan "gold"\. Use one of pro, max/],
  ['report --plan pro --subscription 20', /cannot be used with/],
  ['report --subscription 0', /Give dollars a month/],
  ['report --subscription lots', /Give dollars a month/],
  [
    'prices --model mystery',
    /No price is known for "mystery"\. Refresh the prices from a feed, or add one under "prices"/,
  ],
])('refuses %s', async ([line, message]) => {
  expectRefusal(await machine.run(line), message)
})

test('a bad config is refused by its path and key', async () => {
  const configured = createMachine(HISTORY)
  configured.configure({ subscriptionUsd: '20' })
  expectRefusal(await configured.run('report'), `${configured.home}/config.json: "subscriptionUsd" must be a number`)
})

test('--help lists the commands, and --version prints the version', async () => {
  const commands = (await machine.output('--help')).split('Start here:')[1].match(/(?<=^ {2})\w+/gm)
  expect(commands).toEqual(
    expect.arrayContaining(['report', 'usage', 'daily', 'weekly', 'monthly', 'sync', 'status', 'prices']),
  )
  expect(await machine.output('--version')).toBe(`${version}\n`)
})
