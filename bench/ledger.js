import { appendFileSync, mkdtempSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { compareWithCcusage } from './compare.js'
import { generateCorpus, generateOneFile, turn } from './corpus.js'
import { describeRatios, median, removeFolder, runInterkit } from './measure.js'

const USAGE = `npm run bench -- [folder] [--megabytes 1000] [--rounds 5] [--scale]

  folder       a Claude Code config folder, which is only read; by default, generated data
  --megabytes  how much to generate
  --scale      also 0.3 and 3 times as much, and one file of 0.8 times (needs 4.5 times the space)`

const scratch = mkdtempSync(join(tmpdir(), 'interkit-bench-'))
let homes = 0

try {
  main()
} catch (error) {
  console.error(`${error.message}\n\n${USAGE}`)
  process.exitCode = 2
} finally {
  removeFolder(scratch)
}

function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      megabytes: { type: 'string', default: '1000' },
      rounds: { type: 'string', default: '5' },
      scale: { type: 'boolean' },
    },
  })
  const [megabytes, rounds] = [Number(values.megabytes), Number(values.rounds)]
  if (!(megabytes > 0 && rounds >= 1)) throw new Error('--megabytes and --rounds take a number above 0.')
  const [given] = positionals
  if (given !== undefined && !statSync(join(given, 'projects'), { throwIfNoEntry: false }))
    throw new Error(`${given} has no projects folder.`)

  compare(given === undefined ? generateCorpus(join(scratch, 'corpus'), megabytes) : resolve(given), rounds)
  if (values.scale) scale(megabytes, rounds)
}

function freshPlace(...folders) {
  return { folders, home: join(scratch, `home-${homes++}`) }
}

function compare(folder, rounds) {
  // The growing transcript is our own, so that a given folder is never written to.
  const live = generateOneFile(join(scratch, 'live'), 0.1)
  const grow = () => appendFileSync(join(live, 'projects/big/session.jsonl'), turn({ sessionId: 'session' }, 3600))
  compareWithCcusage('claude', freshPlace(folder, live), grow, rounds)
}

/** The two sizes take turns, for the same reason. */
function scale(megabytes, rounds) {
  const sizes = [0.3, 3].map((factor) => megabytes * factor)
  const folders = sizes.map((size) => generateCorpus(join(scratch, `scaled-${size}`), size))
  const results = Array.from({ length: rounds }, () => folders.map(firstRun))
  for (const folder of folders) removeFolder(folder)

  console.log('\nFirst runs on generated data')
  for (const [index, size] of sizes.entries()) {
    printRuns(
      `${size} MB in sessions`,
      results.map((round) => round[index]),
    )
  }
  printRuns(`${megabytes * 0.8} MB in one file`, [firstRun(generateOneFile(join(scratch, 'one'), megabytes * 0.8))])
  const ratios = results.map(([small, large]) => large.seconds / small.seconds)
  console.log(`Ten times the data takes ${describeRatios(ratios)} × the time`)
}

function firstRun(folder) {
  const place = freshPlace(folder)
  const run = runInterkit(place)
  removeFolder(place.home)
  return run
}

function printRuns(name, runs) {
  const peak = Math.max(...runs.map(({ megabytes }) => megabytes))
  console.log(
    `${name.padEnd(26)}${median(runs.map(({ seconds }) => seconds)).toFixed(2)} s  peak ${peak.toFixed(0)} MB`,
  )
}
