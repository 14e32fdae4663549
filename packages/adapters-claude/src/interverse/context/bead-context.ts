import { InterkitError } from '@interkit/stat-core'
import * as v from 'valibot'
import { ask } from '../../host/ask.ts'
import type { Environment } from '../../host/locations.ts'
import { type SessionContext, setContextOfExactId } from './commands.ts'

const NO_RUN = /^(?:$|null$|\(no )/
const RunStatus = v.pipe(v.string(), v.parseJson(), v.object({ phase: v.pipe(v.string(), v.trim(), v.nonEmpty()) }))

/** The arguments of `set-bead-context.sh`. */
export interface BeadContextOptions {
  /** A whole id. */
  session: string
  bead: string
  /** By default, the phase of the bead's run in Intercore. */
  phase?: string
  env?: Environment
}

export async function setBeadContext(options: BeadContextOptions): Promise<SessionContext> {
  const { session, bead, env = process.env } = options
  const phase = options.phase || (await phaseOfRun(bead, env))
  if (phase === null) {
    throw new InterkitError(
      'NOT_FOUND',
      `\`bd\` and \`ic\` gave no phase for ${bead}, so nothing was set. Give the phase.`,
    )
  }
  const context = setContextOfExactId({ session, bead, phase, env })
  await ask('ic', ['session', 'attribute', `--session=${session}`, `--bead=${bead}`, `--phase=${phase}`], { env })
  return context
}

async function phaseOfRun(bead: string, env: Environment): Promise<string | null> {
  const run = await ask('bd', ['state', bead, 'ic_run_id'], { env })
  if (run === null || NO_RUN.test(run)) return null
  const status = v.safeParse(RunStatus, await ask('ic', ['--json', 'run', 'status', run], { env }))
  return status.success ? status.output.phase : null
}
