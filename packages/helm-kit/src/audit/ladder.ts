import type { DiagnosticsClient } from '../client/client.ts'
import { hasCode } from '../client/reply.ts'
import type { HealthReply } from '../contract/health.ts'
import type { Json } from '../contract/wire.ts'

/** One of interhelm's six levels of maturity. */
export interface Rung {
  level: number
  name: string
  rating: 'implemented' | 'partial' | 'missing'
  evidence: string
  /** What would complete it. */
  remedy?: string
}

/** What the server has shown of itself. */
interface Survey {
  health: HealthReply
  state: Json | undefined
  /** The paths in its index. */
  endpoints: string[]
}

type Rating = Omit<Rung, 'level' | 'name'>

const MIN_SUBSYSTEMS = 3
const MIN_CHECKS = 5
const SERVE_STATE = "Serve the app's domain state at GET /diag/state."

/** The levels about presentation come with `interkit diag`, so they are rated on whether it has data to present. */
export async function rateLadder(app: DiagnosticsClient, survey: Survey): Promise<Rung[]> {
  const ratings = {
    'Domain health': domainHealth(survey),
    'Smoke tests': await smokeTests(app, survey),
    Assertions: await assertions(app, survey),
    Formatting: formatting(survey),
    Diff: diffs(survey),
    'REPL and watch': interaction(survey),
  }
  return Object.entries(ratings).map(([name, rating], index) => ({ level: index + 1, name, ...rating }))
}

function domainHealth({ health }: Survey): Rating {
  const [all, measured] = [Object.keys(health.subsystems).length, countMeasured(health)]
  const evidence = `Subsystems: ${all}, of which ${measured} report a number.`
  if (all >= MIN_SUBSYSTEMS && measured === all) return { rating: 'implemented', evidence }
  const remedy = `Report ${MIN_SUBSYSTEMS} to 8 subsystems in health, each with the number that decides its status.`
  return { rating: all > 0 ? 'partial' : 'missing', evidence, remedy }
}

async function smokeTests(app: DiagnosticsClient, { endpoints }: Survey): Promise<Rating> {
  const checks = await app.checks()
  if (checks === null) {
    const remedy = 'Keep checks in a file for smoke --checks, which an audit cannot see, or declare them in helm-kit.'
    return endpoints.includes('/diag/smoke-test')
      ? { rating: 'partial', evidence: 'Listed, but not run: the checks might change the app.', remedy }
      : { rating: 'missing', evidence: 'The server lists no checks.', remedy }
  }
  const evidence = `Checks declared: ${checks.length}.`
  if (checks.length >= MIN_CHECKS) return { rating: 'implemented', evidence }
  const remedy = `Declare ${MIN_CHECKS} to 15 smoke checks, across the subsystems.`
  return { rating: checks.length > 0 ? 'partial' : 'missing', evidence, remedy }
}

async function assertions(app: DiagnosticsClient, survey: Survey): Promise<Rating> {
  const reply = await app.assert("health.status != '' && health.status == ''").catch((error) => {
    if (hasCode(error, 'APP_UNREACHABLE')) throw error
  })
  if (reply?.clauses.map(({ result }) => result).join() !== 'true,false')
    return { rating: 'missing', evidence: 'Two clauses did not get a result each.', remedy: SERVE_STATE }
  return hasState(survey)
    ? { rating: 'implemented', evidence: 'Two clauses got a result each on the live app.' }
    : { rating: 'partial', evidence: 'Assertions run, but only health is there to assert on.', remedy: SERVE_STATE }
}

function formatting({ health }: Survey): Rating {
  return countMeasured(health) > 0
    ? { rating: 'implemented', evidence: "interkit diag tabulates and colours the app's numbers." }
    : { rating: 'missing', evidence: 'Health has no numbers to format.', remedy: 'Put numbers in the details.' }
}

function diffs(survey: Survey): Rating {
  if (!hasState(survey)) return { rating: 'missing', evidence: 'There is no state to compare.', remedy: SERVE_STATE }
  const controls = survey.endpoints.filter((path) => /^\/control\/(?!faults\/)/.test(path))
  if (controls.length > 0)
    return { rating: 'implemented', evidence: `The state can be compared. Controls listed: ${controls.length}.` }
  const remedy = 'Add a control for each thing that a user does, and list it in GET /diag/schema.'
  return { rating: 'partial', evidence: 'The state can be compared, but no control is listed.', remedy }
}

function interaction(survey: Survey): Rating {
  return hasState(survey)
    ? { rating: 'implemented', evidence: 'interkit diag watches the state and completes its paths.' }
    : { rating: 'partial', evidence: 'Only health can be watched.', remedy: SERVE_STATE }
}

function countMeasured({ subsystems }: HealthReply): number {
  return Object.values(subsystems).filter(({ details }) => Object.values(details).some(Number.isFinite)).length
}

function hasState({ state }: Survey): boolean {
  return state != null && Object.keys(state).length > 0
}
