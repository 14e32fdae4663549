import { objectOf, parseJson, textOf } from '../../host/json.ts'
import type { Place } from '../../host/locations.ts'
import { ask } from '../../host/run-program.ts'

const NO_RUN = /^(?:$|null$|\(no )/

/** The phase of a bead's run: beads knows the run, and Intercore its phase. */
export async function phaseOfRun(bead: string, place: Place): Promise<string | null> {
  const run = await ask('bd', ['state', bead, 'ic_run_id'], place)
  if (run === null || NO_RUN.test(run)) return null
  const status = parseJson((await ask('ic', ['--json', 'run', 'status', run], place)) ?? '')
  return textOf(objectOf(status).phase)?.trim() || null
}
