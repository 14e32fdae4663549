import { appendFileSync, mkdtempSync, rmSync, statSync } from 'node:fs'
import { availableParallelism, cpus, tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { generateCorpus, generateOneFile, turn } from './corpus.js'
import { CCUSAGE_VERSION, ccusageBinary, describeRatios, median, runCcusage, runInterkit } from './measure.js'

const USAGE = `npm run bench -- [folder] [--megabytes 1000] [--rounds 5] [--scale]

  folder       a Claude Code config folder, which is only read; by default, generated data
  --megabytes  how much to generate
  --scale      also 0.3 and 3 times as much, and one file of 0.8 times (needs 4.5 times the space)`

const REPORTS = ['report', 'session', 'agents', 'fanout', 'tools', 'waste']

const scratch = mkdtempSync(join(tmpdir(), 'interkit-bench-'))
let homes = 0

try {
  main()
} catch (error) {
  console.error(`${error.message}\n\n${USAGE}`)
  process.exitCode = 2
} finally {
  rmSync(scratch, { recursive: true, force: true })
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

  console.log(
    `Node ${process.versions.node}, ccusage ${CCUSAGE_VERSION}, ${availableParallelism()} × ${cpus()[0]?.model}; medians of ${rounds}`,
  )
  compare(given === undefined ? generateCorpus(join(scratch, 'corpus'), megabytes) : resolve(given), rounds)
  if (values.scale) scale(megabytes, rounds)
}

function freshPlace(...folders) {
  return { folders, home: join(scratch, `home-${homes++}`) }
}

/** The programs take turns, and each ratio is formed within a round, so that a busy spell slows both. */
function compare(folder, rounds) {
  const binary = ccusageBinary()
  // The growing transcript is our own, so that a given folder is never written to.
  const live = generateOneFile(join(scratch, 'live'), 0.1)
  runCcusage(binary, freshPlace(folder))

  const results = Array.from({ length: rounds }, () => {
    const place = freshPlace(folder, live)
    const ccusage = runCcusage(binary, place)
    const first = runInterkit(place)
    const repeat = runInterkit(place)
    appendFileSync(join(live, 'projects/big/session.jsonl'), turn({ sessionId: 'session' }, 3600))
    const grown = runInterkit(place)
    const reports = Object.fromEntries(
      REPORTS.map((command) => [`Repeat run of ${command}`, runInterkit(place, [command])]),
    )
    rmSync(place.home, { recursive: true })
    return { ccusage, 'First run': first, 'Repeat run': repeat, 'After a transcript grew': grown, ...reports }
  })

  console.log(`${'ccusage'.padEnd(26)}${median(results.map(({ ccusage }) => ccusage.seconds)).toFixed(2)} s`)
  for (const name of Object.keys(results[0]).slice(1)) {
    const ratios = results.map((round) => round[name].seconds / round.ccusage.seconds)
    const range = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`
    const peak = Math.max(...results.map((round) => round[name].megabytes)).toFixed(0)
    console.log(
      `${name.padEnd(26)}${median(results.map((round) => round[name].seconds)).toFixed(2)} s  ${median(ratios).toFixed(2)} × ccusage (${range})  peak ${peak} MB`,
    )
  }

  const [ours, theirs] = [results[0]['First run'].json.totals, results[0].ccusage.json.totals]
  const tokens =
    ours.inputTokens + ours.outputTokens + ours.cacheWrite5mTokens + ours.cacheWrite1hTokens + ours.cacheReadTokens
  console.log(`${ours.requests} requests. Tokens: interkit ${tokens}, ccusage ${theirs.totalTokens}`)
}

/** The two sizes take turns, for the same reason. */
function scale(megabytes, rounds) {
  const sizes = [0.3, 3].map((factor) => megabytes * factor)
  const folders = sizes.map((size) => generateCorpus(join(scratch, `scaled-${size}`), size))
  const results = Array.from({ length: rounds }, () => folders.map(firstRun))
  for (const folder of folders) rmSync(folder, { recursive: true })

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
  rmSync(place.home, { recursive: true })
  return run
}

function printRuns(name, runs) {
  const peak = Math.max(...runs.map(({ megabytes }) => megabytes))
  console.log(
    `${name.padEnd(26)}${median(runs.map(({ seconds }) => seconds)).toFixed(2)} s  peak ${peak.toFixed(0)} MB`,
  )
}
