// Lines may be added to these snapshots, with `vitest run -u`. One that changes or goes is a broken promise.

import { createDiagnostics, serveDiagnostics } from '@interkit/helm-kit/server'
import * as v from 'valibot'
import { expect, onTestFinished, test } from 'vitest'
import { createProgram } from '../../apps/cli/src/program.ts'
import { createMachine } from '../../apps/cli/test/support/machine.ts'

const linesOf = (lines) => `${[...new Set(lines)].sort().join('\n')}\n`

function usagesOf(command, parents = []) {
  const path = [...parents, command.name()]
  const names = command.registeredArguments.map((one) => (one.required ? `<${one.name()}>` : `[${one.name()}]`))
  return [
    [...path, ...names].join(' '),
    ...command.aliases().map((alias) => [...parents, alias].join(' ')),
    ...command.options.flatMap(({ flags }) => flags.split(', ').map((flag) => [...path, flag].join(' '))),
    ...command.commands.flatMap((child) => usagesOf(child, path)),
  ]
}

function keysOf(value, path) {
  if (Array.isArray(value)) return value.flatMap((item) => keysOf(item, `${path}[]`))
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([key, member]) => [`${path}.${key}`, ...keysOf(member, `${path}.${key}`)])
}

test('commands and flags', async () => {
  await expect(linesOf(usagesOf(createProgram()))).toMatchFileSnapshot('snapshots/commands.txt')
})

test('the keys of JSON documents', async () => {
  const machine = createMachine()
  const onDemo = [
    'report --plan pro',
    'usage --by block',
    'session 9978',
    'agents',
    'fanout',
    'tools --calls',
    'waste',
    'signal',
    'dashboard',
    'prompts',
    'outcomes',
    'whatif',
  ]
  const metrics = ['track status', 'track metric fix_pass_rate', 'track compare note_recall_rate --by version']
  const lines = [
    ...[...onDemo, ...metrics].map((line) => `${line} --demo`),
    'sync',
    'status',
    'budget',
    'live',
    'prices',
    'push --dry-run',
  ]
  const keys = []
  for (const line of lines) keys.push(...keysOf(await machine.json(line), `${line.split(/ (?:--|9978|\w+_)/)[0]} `))
  await expect(linesOf(keys)).toMatchFileSnapshot('snapshots/json-keys.txt')
})

test("a diagnostic server's routes", async () => {
  const diagnostics = createDiagnostics({
    state: () => ({}),
    ui: () => ({}),
    controls: { add: { input: v.object({}), run: () => {} } },
  })
  const { url, token, close } = await serveDiagnostics(diagnostics, { port: 0 })
  onTestFinished(close)
  const { endpoints } = await (
    await fetch(`${url}/diag/schema`, { headers: { authorization: `Bearer ${token}` } })
  ).json()
  await expect(linesOf(Object.entries(endpoints).map(([path, { method }]) => `${method} ${path}`))).toMatchFileSnapshot(
    'snapshots/routes.txt',
  )
})
