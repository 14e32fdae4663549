import { expect, test } from 'vitest'
import { createProgram } from '../../src/program.ts'
import { createMachine, expectRefusal } from '../support/machine.ts'

const allOf = (command, path = []) => [
  path,
  ...command.commands.flatMap((child) => allOf(child, [...path, child.name()])),
]
const commandAt = (program, path) =>
  path.reduce((parent, name) => parent.commands.find((child) => child.name() === name), program)
const READ_THEIR_OWN_ARGUMENTS = ['cost-query', 'failure-query']

/** Parses a line as the CLI does, and stops short of running it. */
async function parse(args) {
  const program = createProgram()
  let output = ''
  for (const path of allOf(program)) {
    const command = commandAt(program, path).configureOutput({ writeOut: (text) => (output += text) })
    if (command.commands.length === 0 || command.name() === 'prices') command.action(() => {})
  }
  await program.parseAsync(args, { from: 'user' }).catch((error) => expect(error.code).toBe('commander.helpDisplayed'))
  return output
}

test.each(
  allOf(createProgram())
    .map((path) => path.join(' '))
    .filter((name) => !READ_THEIR_OWN_ARGUMENTS.includes(name)),
)('`interkit %s --help` ends with an example that parses', async (name) => {
  const help = await parse([...name.split(' ').filter(Boolean), '--help'])
  const [, example] = /\nExample:\n {2}interkit ([^<\n]*).*\n$/.exec(help)
  expect(example.startsWith(name)).toBe(true)
  await parse(example.match(/"[^"]*"|'[^']*'|\S+/g))
})

test.each(READ_THEIR_OWN_ARGUMENTS)('`interkit %s --help` ends with an example that runs', async (name) => {
  const machine = createMachine({ 'app/s1.jsonl': '' })
  const [, example] = /\nExample:\n {2}interkit (.*)\n$/.exec(await machine.output(`${name} --help`))
  await machine.output(example)
})

test.each([
  ['dashbord', 'dashboard'],
  ['track stauts', 'status'],
  ['diag helth', 'health'],
  ['claude instal', 'install'],
  ['context sett', 'set'],
  ['legacy imprt', 'import'],
  ['prices refesh', 'refresh'],
])('`interkit %s` suggests %s', async (line, meant) => {
  expectRefusal(await createMachine().run(line), `Did you mean ${meant}?`)
})
