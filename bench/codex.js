import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { generateRollouts, growingRollout } from './codex-corpus.js'
import { compareWithCcusage } from './compare.js'
import { removeFolder } from './measure.js'

const USAGE = 'npm run bench -- codex [--megabytes 1000] [--rounds 5]'

const scratch = mkdtempSync(join(tmpdir(), 'interkit-bench-'))

try {
  main()
} catch (error) {
  console.error(`${error.message}\n\n${USAGE}`)
  process.exitCode = 2
} finally {
  removeFolder(scratch)
}

function main() {
  const { values } = parseArgs({
    options: { megabytes: { type: 'string', default: '1000' }, rounds: { type: 'string', default: '5' } },
  })
  const [megabytes, rounds] = [Number(values.megabytes), Number(values.rounds)]
  if (!(megabytes > 0 && rounds >= 1)) throw new Error('--megabytes and --rounds take a number above 0.')

  const codexHome = join(scratch, 'codex')
  const billed = generateRollouts(codexHome, megabytes)
  const place = { folders: [], codexHome, home: join(scratch, 'home') }
  compareWithCcusage('codex', place, growingRollout(codexHome), rounds)
  console.log(`Billed: ${billed}`)
}
