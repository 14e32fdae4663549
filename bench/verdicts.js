import { judge } from '../packages/track-core/dist/index.js'
import { AT_TARGET, byEstimateAlone, everGreen } from '../testing/simulation.js'

const size = { runs: Number(process.argv[2] ?? 1000), length: 500 }
const percent = (share) => `${(share * 100).toFixed(1)}%`.padStart(7)

console.log(`Runs ever green at the target, of ${size.runs} with a look after each of ${size.length} observations`)
console.log(`${''.padEnd(46)}  judge  estimate alone`)
for (const [name, scenario] of Object.entries(AT_TARGET)) {
  console.log(
    name.padEnd(46) + percent(everGreen(judge, scenario, size)) + percent(everGreen(byEstimateAlone, scenario, size)),
  )
}
