import { compare, judge } from '../packages/track-core/dist/index.js'
import * as simulation from '../testing/simulation.js'

const runs = Number(process.argv[2] ?? 1000)
// These look at longer histories, so they take fewer runs.
const fewerRuns = Math.ceil(runs / 5)
const percent = (share) => `${(share * 100).toFixed(1)}%`

function show(title, scenarios, measure) {
  console.log(`\n${title}`)
  console.table(Object.fromEntries(Object.entries(scenarios).map(([name, scenario]) => [name, measure(scenario)])))
}

show(`Comparing arms that differ, in ${fewerRuns} runs of up to 1,000 samples`, simulation.DIFFERENT, (scenario) => {
  const { median, better, missed } = simulation.watchComparison(compare, scenario, { runs: fewerRuns, length: 1000 })
  return { 'median samples': median, better: percent(better), 'interval ever missed': percent(missed) }
})

show(`Comparing equal arms, in ${fewerRuns} runs of 300 samples`, simulation.EQUAL, (scenario) => ({
  'ever decided': percent(simulation.watchComparison(compare, scenario, { runs: fewerRuns, length: 300 }).decided),
}))

show(`A change after 500 samples, in ${fewerRuns} runs`, simulation.REGRESSING, (scenario) => {
  const { median, slowest, alarms } = simulation.watchRegression(judge, scenario, {
    runs: fewerRuns,
    calm: 500,
    length: 500,
  })
  return { 'median samples': median, slowest, 'noticed in 500': percent(alarms) }
})

show(
  `No change, in ${fewerRuns} runs of 1,000 observations, with a look after every tenth`,
  simulation.STABLE,
  (scenario) => ({
    'false alarms': percent(
      simulation.watchRegression(judge, scenario, { runs: fewerRuns, calm: 0, length: 1000, every: 10 }).alarms,
    ),
  }),
)

show(`Ever green at the target, in ${runs} runs of 500 observations`, simulation.AT_TARGET, (scenario) => ({
  judge: percent(simulation.everGreen(judge, scenario, { runs, length: 500 })),
  'estimate alone': percent(simulation.everGreen(simulation.byEstimateAlone, scenario, { runs, length: 500 })),
}))
