import { appendFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { tempFolder } from '../../../../testing/files.ts'
import { readLog } from './read.ts'

const MIB = 2 ** 20
const path = join(tempFolder(), 'topic.jsonl')

/** Writes the pieces one by one, and reads on from the cursor after each. */
function readAsItGrows(pieces) {
  const found = { entries: [], damagedLines: 0, cursor: 0 }
  writeFileSync(path, '')
  for (const piece of pieces) {
    appendFileSync(path, piece)
    for (let isLast = false; !isLast; ) {
      const portion = readLog(path, found.cursor)
      found.entries = found.entries.concat(portion.entries)
      found.damagedLines += portion.damagedLines
      found.cursor = portion.cursor
      isLast = portion.isLast
    }
  }
  return found
}

function byFullParse(bytes) {
  const found = { entries: [], damagedLines: 0, cursor: bytes.lastIndexOf('\n') + 1 }
  for (const line of bytes.toString().split(/\r?\n/).slice(0, -1).filter(Boolean)) {
    try {
      found.entries.push(JSON.parse(line.replace(/^\ufeff/, '')))
    } catch {
      found.damagedLines++
    }
  }
  return found
}

test('a log that is damaged anywhere and arrives in any pieces reads as a full parse does', () => {
  const entry = fc.record({ id: fc.string({ unit: 'grapheme' }), value: fc.jsonValue({ maxDepth: 2 }) })
  const byte = fc.oneof(fc.constantFrom(...Buffer.from('"\\{}\r\n\0')), fc.nat(255))
  const damage = fc.array(fc.tuple(fc.nat(), byte))
  fc.assert(
    fc.property(fc.array(entry, { minLength: 1 }), damage, fc.array(fc.nat()), (entries, changes, places) => {
      const bytes = Buffer.from(entries.map((entry) => `\n${JSON.stringify(entry)}\n`).join(''))
      for (const [place, value] of changes) bytes[place % bytes.length] = value
      const cuts = [0, ...places.map((place) => place % bytes.length).sort((a, b) => a - b)]
      const pieces = cuts.map((cut, index) => bytes.subarray(cut, cuts[index + 1]))
      expect(readAsItGrows(pieces)).toEqual(byFullParse(bytes))
    }),
    { numRuns: 500 },
  )
})

test('no line is lost where one portion ends and the next begins', () => {
  const bytes = Buffer.from(Array.from({ length: 900 }, (_, id) => `[${id},"${'é'.repeat(10_001)}"]\n`).join(''))
  expect(readAsItGrows([bytes])).toEqual(byFullParse(bytes))
})

test.for([
  [8 * MIB - 1, [1, 2, 3], 0],
  [8 * MIB, [1, 3], 1],
  [20 * MIB, [1, 3], 1],
])('a line of %i bytes gives %j, and no part of it is read alone', ([size, entries, damagedLines]) => {
  expect(readAsItGrows(['1\n', '2'.padStart(size), '\n3\n'])).toMatchObject({ entries, damagedLines })
})
