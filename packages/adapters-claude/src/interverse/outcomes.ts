import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { InterkitError } from '@interkit/stat-core'
import { checkOptions } from '@interkit/stat-core/internal'
import type { MeasuredWork, Outcomes } from '@interkit/stat-core/interstat'
import * as v from 'valibot'
import { type Environment, pathFrom } from '../host/locations.ts'
import { optionalText, placeIn } from '../host/options.ts'
import { ask } from '../host/run-program.ts'

const LANDED = v.pipe(v.string(), v.parseJson(), v.object({ total: v.pipe(v.number(), v.integer(), v.minValue(0)) }))
const BEADS = v.array(v.object({ id: v.string(), issue_type: v.nullish(v.string()), closed_at: v.nullish(v.string()) }))
/** With `BD_JSON_ENVELOPE=1`, beads wraps what it prints. */
const ENVELOPE = v.pipe(
  v.object({ data: BEADS }),
  v.transform(({ data }) => data),
)
const CLOSED = v.pipe(v.string(), v.parseJson(), v.union([BEADS, ENVELOPE]))
/** beads notes each change of state, such as a phase, as a closed issue of this type. */
const STATE_CHANGE = 'event'

/** Where to count landed changes and closed items. */
export interface OutcomeOptions {
  /** By default `INTERSTAT_REPO`, else the enclosing git repository, else the working directory. */
  repo?: string
  env?: Environment
}

/**
 * Counts outcomes for the baselines: by Intercore and beads where they answer, else by git, else as none.
 *
 * @example
 * await interstat.costQuery('baseline', { outcomes: outcomesIn({ repo: '.' }) })
 */
export function outcomesIn(options: OutcomeOptions & { cwd?: string } = {}): Outcomes {
  const { env, cwd } = placeIn(options)
  const named = checkOptions(v.object({ repo: optionalText }), options).repo || env.INTERSTAT_REPO
  const folder = resolve(pathFrom({ env, cwd }, named))
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InterkitError(
      'INVALID_INPUT',
      `${folder} is not a folder. Give a repository's path as the "repo" option.`,
    )
  }

  // Inside a git hook, these would point at the hook's repository.
  const place = { cwd: folder, env: { ...env, GIT_DIR: undefined, GIT_WORK_TREE: undefined } }
  const run = (name: string, ...args: string[]) => ask(name, args, place)

  async function countCommits({ span, bead }: MeasuredWork): Promise<number | null> {
    if (span === null) return 0
    const log = await run('git', 'log', '-z', '--format=%h %B', `--since=${span.first}`, `--until=${span.last}`)
    const commits = log?.split('\0').filter(Boolean)
    return commits?.filter((message) => bead === undefined || mentions(message, bead)).length ?? null
  }

  return {
    async landedChanges(work) {
      const project = named ? folder : (await run('git', 'rev-parse', '--show-toplevel')) || folder
      // Intercore takes RFC 3339 only: no bare date, and no time without seconds.
      const since = work.since && new Date(work.since).toISOString().replace('.000', '')
      const filters = Object.entries({ bead: work.bead, since }).flatMap(([name, value]) =>
        value ? `--${name}=${value}` : [],
      )
      const landed = v.safeParse(
        LANDED,
        await run('ic', 'landed', 'summary', '--json', `--project=${project}`, ...filters),
      )
      const count = landed.success ? landed.output.total : 0
      if (count > 0 || work.span === null) return { count, source: 'ic_landed' }
      const commits = await countCommits(work)
      return commits === null ? { count: 0, source: 'none' } : { count: commits, source: 'git_log_fallback' }
    },

    async closedItems(work) {
      const { bead, since } = work
      const closed = v.safeParse(CLOSED, await run('bd', 'list', '--status=closed', '--json', '--limit=0'))
      if (!closed.success) return (await countCommits(work)) ?? 0
      return closed.output
        .filter(({ issue_type }) => issue_type !== STATE_CHANGE)
        .filter(({ id }) => bead === undefined || id === bead)
        .filter(({ closed_at }) => since === undefined || Date.parse(closed_at ?? '') >= Date.parse(since)).length
    },
  }
}

/** As a whole id: `shop-1` is not in `shop-12` or `shop-1.2`. */
function mentions(message: string, bead: string): boolean {
  return new RegExp(`(?<![\\w-])${bead.replace(/\W/g, '\\$&')}(?!\\.?\\w)`).test(message)
}
