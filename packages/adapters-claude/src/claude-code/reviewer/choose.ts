import { resolve } from 'node:path'
import { checkOptions } from '@interkit/stat-core/internal'
import * as v from 'valibot'
import { type Place, pathFrom } from '../../host/locations.ts'
import { optional, optionalText } from '../../host/options.ts'
import { repositoryRoot } from '../../host/run-program.ts'
import { readSettings } from '../../host/settings.ts'
import { readCalibration } from '../../interverse/interspect-calibration.ts'
import { readChange } from './change.ts'
import { assessRisk, type ChangeRisk } from './risk.ts'

const MODELS = {
  economy: { low: 'haiku', medium: 'sonnet', high: 'sonnet', unknown: 'sonnet' },
  quality: { low: 'sonnet', medium: 'opus', high: 'opus', unknown: 'opus' },
} as const

/** The last is the old plugin's, whose evidence is about the same job. */
const AGENT_NAMES = ['interkit:runtime-reviewer', 'runtime-reviewer', 'interhelm:runtime-reviewer']

/** Which change is to be reviewed, and how thriftily. */
export interface ReviewerOptions {
  /** By default, the current one. */
  folder?: string
  /** The branch or commit that the work started from. By default, only uncommitted work counts. */
  base?: string
  /** By default the config's `reviewer`, else `economy`. */
  prefer?: keyof typeof MODELS
}

/** A model for the reviewer, and why. */
export interface ReviewerChoice {
  model: 'haiku' | 'sonnet' | 'opus'
  decidedBy: 'risk' | 'interspect'
  risk: ChangeRisk
  prefer: keyof typeof MODELS
  reasons: string[]
}

const OptionsSchema = v.object({
  folder: optionalText,
  base: optionalText,
  prefer: optional(v.picklist(['economy', 'quality'])),
})

export async function choose(given: ReviewerOptions | undefined, place: Place): Promise<ReviewerChoice> {
  const options = checkOptions(OptionsSchema, given)
  const { env } = place
  const folder = resolve(pathFrom(place, options.folder))
  const prefer = options.prefer ?? (await readSettings(env)).config.reviewer
  const root = await repositoryRoot({ env, cwd: folder })
  const { risk, reasons } =
    root === null
      ? {
          risk: 'unknown' as const,
          reasons: [`git finds no repository at ${folder}, so there is no change to measure.`],
        }
      : assessRisk(await readChange({ env, cwd: root }, options.base))
  const byRisk = MODELS[prefer][risk]
  const calibration = readCalibration(env.CLAUDE_PROJECT_DIR || (root ?? folder), AGENT_NAMES)
  return {
    model: calibration?.model ?? byRisk,
    decidedBy: calibration?.model ? 'interspect' : 'risk',
    risk,
    prefer,
    reasons: [
      ...reasons,
      `The risk is ${risk}, for which ${prefer} takes ${byRisk}.`,
      ...(calibration ? [calibration.reason] : []),
    ],
  }
}
