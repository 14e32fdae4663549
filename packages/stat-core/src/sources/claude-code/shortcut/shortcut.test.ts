import { statSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { tempFolder, writeTree } from '../../../../../../testing/files.ts'
import { echo, jsonl, reply, toolResult, toolUse } from '../../../../../../testing/lines.js'
import { lineIn, respell, spelling } from '../../../../test/arbitraries.ts'
import { unpackFacts } from '../../../ledger/scan/pack.ts'
import { Scanner } from '../../../ledger/scan/scanner.ts'
import { FactSet } from '../../../model/fact-set.ts'
import { readLine } from '../../../model/source.ts'
import { parseJson } from '../../../support/json.ts'
import { object, VALUE } from '../../../support/skim/shape.ts'
import { Skimmer } from '../../../support/skim/skimmer.ts'
import { TranscriptReader } from '../reader.ts'

const scanner = new Scanner()
const folder = tempFolder()

async function byShortcut(name, bytes) {
  const path = join(writeTree(folder, { [name]: bytes }), name)
  const { facts, cursors } = await scanner.scan(
    [{ path, size: statSync(path).size, stamp: 0, source: 'claude-code', sidecar: null, cursor: null }],
    Infinity,
  )
  return { facts: unpackFacts(facts), state: JSON.parse(cursors[0].state) }
}

function byFullParse(name, bytes) {
  const facts = new FactSet()
  const reader = new TranscriptReader(join(folder, name), facts)
  for (const line of bytes.toString('utf8').split('\n')) readLine(reader, line)
  reader.finish()
  return { facts: facts.withRepeats(), state: reader.state }
}

const fileName = fc.constantFrom('s1.jsonl', 's1/subagents/agent-a1.jsonl')
const lines = fc.array(
  fc.tuple(lineIn('s1'), spelling).map(([line, style]) => `${respell(line, style)}\n`),
  { maxLength: 12, size: 'max' },
)

test('ordinary lines are not parsed', async () => {
  const parse = vi.spyOn(TranscriptReader.prototype, 'read')
  const call = reply('a', { output: 1, content: [toolUse('t', 'Bash', { command: 'echo "é"' })] })
  const { facts } = await byShortcut(
    's1.jsonl',
    jsonl(call, toolResult('t', 'é\n'), echo(reply('b', { output: 1 }), 'a1', 'd'), { type: 'summary' }),
  )
  expect(parse).not.toHaveBeenCalled()
  expect(facts).toMatchObject({ requests: [{ key: 'msg_a' }, { key: 'msg_b' }], toolCalls: [{ result: { bytes: 3 } }] })
  parse.mockRestore()
})

test('the shortcut finds what a full parse finds, however lines are spelled', async () => {
  await fc.assert(
    fc.asyncProperty(fileName, lines, async (name, texts) => {
      const bytes = Buffer.from(texts.join(''))
      expect(await byShortcut(name, bytes)).toEqual(byFullParse(name, bytes))
    }),
    { numRuns: 400 },
  )
})

test('the two also agree when bytes are damaged', async () => {
  const byte = fc.oneof(fc.constantFrom(...Buffer.from('"\\{}[],: \n0-eu')), fc.nat(255))
  await fc.assert(
    fc.asyncProperty(
      fileName,
      lines,
      fc.array(fc.tuple(fc.nat(), byte), { minLength: 4 }),
      async (name, texts, damage) => {
        const bytes = Buffer.from(`{}\n${texts.join('')}\n`)
        for (const [place, value] of damage) bytes[2 + (place % (bytes.length - 3))] = value
        expect(await byShortcut(name, bytes)).toEqual(byFullParse(name, bytes))
      },
    ),
    { numRuns: 400 },
  )
})

test('the two agree when any field holds the wrong kind of value', async () => {
  const pathsOf = (value, path = []) =>
    typeof value === 'object' && value !== null
      ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsOf(value[key], [...path, key])])
      : []
  const odd = fc.constantFrom(
    null,
    '',
    'x',
    'x'.repeat(2000),
    '2026-06-01T10:00:00.000Z',
    0,
    1.5,
    1e10,
    true,
    [],
    [['x']],
    ['x'],
    {},
    { text: 'x' },
  )
  await fc.assert(
    fc.asyncProperty(fileName, lineIn('s1'), fc.nat(), odd, async (name, original, choice, value) => {
      const line = structuredClone(original)
      const path = pathsOf(line)[choice % pathsOf(line).length]
      path.slice(0, -1).reduce((parent, key) => parent[key], line)[path.at(-1)] = value
      const bytes = Buffer.from(jsonl(reply('first', { output: 1 }), line))
      expect(await byShortcut(name, bytes)).toEqual(byFullParse(name, bytes))
    }),
    { numRuns: 1500 },
  )
})

test('the two agree on lines that overflow a batch, the window or the depth of the skimmer', async () => {
  const many = Array.from({ length: 3000 }, (_, index) =>
    reply(index, { output: 1, gitBranch: `${index}`.repeat(100) }),
  )
  const wide = reply('wide', { output: 1, content: Array.from({ length: 4000 }, (_, index) => toolUse(index, 'Read')) })
  const deep = `${JSON.stringify(reply('deep', { output: 1 })).slice(0, -1)},"x":${'['.repeat(5000)}${']'.repeat(5000)}}`
  const bytes = Buffer.from(
    jsonl(
      ...many,
      wide,
      toolResult(1, 'x'.repeat(1e6)),
      toolResult(2, 'é'.repeat(2e6)),
      deep,
      reply('last', { output: 1 }),
    ),
  )
  const found = await byShortcut('s1.jsonl', bytes)
  expect(found.facts.requests).toHaveLength(3003)
  expect(found).toEqual(byFullParse('s1.jsonl', bytes))
})

test('the skimmer accepts exactly the values that JSON.parse does, and measures strings right', () => {
  const shape = object({ value: VALUE })
  const skimmer = new Skimmer(shape, Date.parse)
  const pieces = (...units) =>
    fc.array(fc.constantFrom(...units), { maxLength: 70, size: 'max' }).map((parts) => parts.join(''))
  const goodString = pieces('\\\\', '\\"', '\\n', '\\t', '\\/', '\\u00e9', '\\ud83d', 'é', 'n', 'plain text ')
  const value = fc.oneof(
    goodString.map((text) => `"${text}"`),
    fc
      .tuple(goodString, fc.constantFrom('\\', '"', '\t', '\\x', '\\u12g4', '\\\t'), goodString)
      .map((parts) => `"${parts.join('')}"`),
    fc
      .array(fc.constantFrom(...'-+.eE019[]{},: '.split(''), 'true', 'false', 'nul', 'null', '"a"'), { maxLength: 6 })
      .map((parts) => parts.join('')),
  )
  fc.assert(
    fc.property(value, (text) => {
      const line = `{"value":${text}}\n`
      skimmer.start(skimmer.input.write(line))
      const cell = skimmer.members(skimmer.nextLine())
      const parsed = parseJson(line)
      expect(skimmer.isUnsure).toBe(parsed === undefined)
      if (typeof parsed?.value === 'string') expect(skimmer.byteLength(cell)).toBe(Buffer.byteLength(parsed.value))
    }),
    { numRuns: 5000 },
  )
})
