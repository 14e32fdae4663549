import { expect, test } from 'vitest'
import { inCcusageSpelling } from '../../apps/cli/src/ccusage/define.ts'
import { createProgram, withDefaultCommand } from '../../apps/cli/src/program.ts'
import { createMachine } from '../../apps/cli/test/support/machine.ts'
import { commandReference } from './command-reference.js'
import { blocksOf } from './pages.js'

const READ_THEIR_OWN_ARGUMENTS = ['cost-query', 'failure-query']
const INVOCATION = /^(?:\$ )?(?:\w+=\S+ )*(?:interkit|npm start --silent --)(?= |$)(.*)$/gm

const allOf = (command, path = []) => [
  { name: path.join(' '), command },
  ...command.commands.flatMap((child) => allOf(child, [...path, child.name()])),
]
const runsSomething = ({ command }) => command.commands.length === 0 || ['prices', 'whatif'].includes(command.name())

/** A line's words, up to a comment, a pipe or a redirection. */
function argumentsOf(line) {
  const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []
  const end = words.findIndex((word) => /^[#|>&]/.test(word))
  return words.slice(0, end < 0 ? undefined : end).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'))
}

const LINES = [...blocksOf('sh'), ...blocksOf('console')].flatMap(({ page, code }) =>
  [...code.matchAll(INVOCATION)].map(([, line]) => ({ page, args: argumentsOf(line) })),
)

test.each(LINES.map(({ page, args }) => [page, args.join(' '), args]))(
  '%s: `interkit %s` parses',
  async (_page, line, args) => {
    if (READ_THEIR_OWN_ARGUMENTS.includes(args[0])) {
      await createMachine({ 'app/s1.jsonl': '' }).output(line)
      return
    }
    const program = createProgram()
    let hasParsed = false
    const done = () => {
      hasParsed = true
    }
    for (const entry of allOf(program)) {
      entry.command.configureOutput({ writeOut: done })
      if (runsSomething(entry)) entry.command.action(done)
    }
    // --help and --version end by throwing, with the exit code 0.
    await program
      .parseAsync(withDefaultCommand(inCcusageSpelling(args)), { from: 'user' })
      .catch((error) => expect(error.exitCode, error.message).toBe(0))
    expect(hasParsed).toBe(true)
  },
)

test('the command reference is that of the definitions', async () => {
  await expect(commandReference(createProgram())).toMatchFileSnapshot('../../docs/reference/commands.md')
})

const DEMOS = blocksOf('console').flatMap(({ page, code }) => {
  const [, line, shown] = /^\$ interkit ([^\n]* --demo)\n(.*)/s.exec(code) ?? []
  return line === undefined ? [] : { page, line, shown }
})

test.each(DEMOS)('$page shows what $line prints', async ({ line, shown }) => {
  const literally = (text) => text.replace(/[^\w\s]/g, '\\$&')
  const pattern = shown.split('…\n').map(literally).join('[^]+')
  expect(await createMachine({}, { COLUMNS: '100' }).output(line)).toMatch(new RegExp(`^${pattern}$`))
})
