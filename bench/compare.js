import { availableParallelism, cpus } from 'node:os'
import { CCUSAGE_VERSION, ccusageBinary, median, removeFolder, runCcusage, runInterkit } from './measure.js'

const REPORTS = ['report', 'session', 'agents', 'fanout', 'tools', 'waste', 'prompts', 'whatif', 'dashboard']

/** The programs take turns, and each ratio is formed within a round, so that a busy spell slows both. */
export function compareWithCcusage(agent, place, grow, rounds) {
  console.log(
    `Node ${process.versions.node}, ccusage ${CCUSAGE_VERSION}, ${availableParallelism()} × ${cpus()[0]?.model}; medians of ${rounds}`,
  )
  const binary = ccusageBinary()
  runCcusage(binary, agent, place)

  const results = Array.from({ length: rounds }, () => {
    const ccusage = runCcusage(binary, agent, place)
    const first = runInterkit(place)
    const repeat = runInterkit(place)
    grow()
    const grown = runInterkit(place)
    const reports = Object.fromEntries(
      REPORTS.flatMap((command) =>
        ['First', 'Repeat'].map((nth) => [`${nth} ${command}`, runInterkit(place, [command])]),
      ),
    )
    removeFolder(place.home)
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
