import { type Journey, type JourneyReport, readJourneys, runJourney } from '@interkit/helm-kit/client'
import type { AppFlags } from '../flags.ts'
import { appOf, report } from '../report.ts'
import { journeysView } from '../views/checks.ts'

export async function journey(files: string[], flags: AppFlags): Promise<void> {
  const planned: Journey[] = []
  for (const file of files) planned.push(...(await readJourneys(file)))

  const app = appOf(flags)
  const journeys: JourneyReport[] = []
  for (const each of planned) journeys.push(await runJourney(app, each))
  const passed = journeys.every((each) => each.passed)
  report({ passed, journeys }, journeysView, flags, passed)
}
