import fc from 'fast-check'
import { expect, test } from 'vitest'
import { tempFolder, writeTree } from '../../../../../testing/files.ts'
import { jsonl } from '../../../../../testing/lines.js'
import { lineIn } from '../../../test/arbitraries.ts'
import { count, ledgerOn } from '../../../test/ledgers.ts'
import { parseJson } from '../../support/json.ts'

const NAME = 'app/s1.jsonl'

const lines = fc.array(lineIn('s1'), { minLength: 2, maxLength: 10 })
const byte = fc.oneof(fc.constantFrom(...Buffer.from('"\\{},\r\n\0')), fc.nat(255))
/** At a place, some bytes go and others come. */
const splices = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.array(byte, { maxLength: 3 })), { maxLength: 5 })

/** A last line that parses is counted at once, and stays counted even if damage follows it on the same line. */
function hidesDamage(bytes, cut) {
  return parseJson(bytes.toString('utf8', 0, cut).split('\n').at(-1)) !== undefined && bytes[cut] !== 0x0a
}

test('a damaged transcript, synced at any cut and again when whole, counts as a full parse does', async () => {
  const property = fc.asyncProperty(lines, splices, fc.nat(), async (lines, splices, place) => {
    const damaged = [...Buffer.from(jsonl(...lines))]
    for (const [at, removed, added] of splices) damaged.splice(at % damaged.length, removed, ...added)
    const bytes = Buffer.from([...Buffer.from('{}\n'), ...damaged, 0x0a])
    const cut = place % bytes.length
    fc.pre(!hidesDamage(bytes, cut))

    const ledger = await ledgerOn(tempFolder())
    for (const end of [cut, bytes.length]) {
      writeTree(ledger.folder, { [NAME]: bytes.subarray(0, end) })
      await ledger.sync()
    }
    const { totals, skipped } = count({ [NAME]: bytes.toString() })
    expect((await ledger.usage()).totals).toEqual(totals)
    expect((await ledger.status()).skipped).toEqual({ ...skipped, unfinishedLines: 0 })
    await ledger.close()
  })
  await fc.assert(property, { numRuns: 60 })
})
