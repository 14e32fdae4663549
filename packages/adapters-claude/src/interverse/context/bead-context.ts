import { InterkitError } from '@interkit/stat-core'
import { checkOptions } from '@interkit/stat-core/internal'
import * as v from 'valibot'
import type { Environment, Place } from '../../host/locations.ts'
import { optionalText } from '../../host/options.ts'
import { ask } from '../../host/run-program.ts'
import { type SessionContext, setContext } from './commands.ts'
import { phaseOfRun } from './run-phase.ts'

/** The arguments of `set-bead-context.sh`. */
export interface BeadContextOptions {
  /** A whole id. */
  session: string
  bead: string
  /** By default, the phase of the bead's run in Intercore. */
  phase?: string
  env?: Environment
}

const OptionsSchema = v.object({ session: v.string(), bead: v.string(), phase: optionalText })

export async function setBeadContext(options: BeadContextOptions, place: Place): Promise<SessionContext> {
  const { session, bead, phase: given } = checkOptions(OptionsSchema, options)
  const phase = given || (await phaseOfRun(bead, place))
  if (phase === null) {
    throw new InterkitError(
      'NOT_FOUND',
      `\`bd\` and \`ic\` gave no phase for ${bead}, so nothing was set. Give the phase.`,
    )
  }
  const context = setContext({ session, bead, phase }, place, true)
  await ask('ic', ['session', 'attribute', `--session=${session}`, `--bead=${bead}`, `--phase=${phase}`], place)
  return context
}
