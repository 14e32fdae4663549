import { execFile } from 'node:child_process'
import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { promisify } from 'node:util'
import { InterkitError } from '@interkit/stat-core'
import type { MeasuredWork, Outcomes } from '@interkit/stat-core/interstat'
import * as v from 'valibot'
import { findProgram } from '../find-program.ts'
import type { Environment } from '../locations.ts'

/** Two programs may hang in turn, and callers wait for 10 s. */
const TIMEOUT_MS = 3000

const LANDED = v.pipe(v.string(), v.parseJson(), v.object({ total: v.pipe(v.number(), v.integer(), v.minValue(0)) }))
const CLOSED = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ id: v.string(), closed_at: v.nullish(v.string()) })),
)

export interface OutcomeOptions {
  /** By default `INTERSTAT_REPO`, else the enclosing git repository, else the working directory. */
  repo?: string
  env?: Environment
}

/** Counts outcomes for the baselines: by Intercore and beads where they answer, else by git, else as none. */
export function outcomesIn({ repo, env = process.env }: OutcomeOptions = {}): Outcomes {
  const named = repo || env.INTERSTAT_REPO
  const folder = resolve(named || '.')
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InterkitError('INVALID_INPUT', `${folder} is not a folder. Give a repository's path as --repo=.`)
  }

  /** A program's output, or `null` if it is missing, fails or takes too long. */
  async function ask(name: string, ...args: string[]): Promise<string | null> {
    const program = findProgram(name, env)
    if (program === null) return null
    // Inside a git hook, these would point at the hook's repository.
    const own = { ...env, GIT_DIR: undefined, GIT_WORK_TREE: undefined }
    const limits = { timeout: TIMEOUT_MS, killSignal: 'SIGKILL', maxBuffer: 1e8 } as const
    return promisify(execFile)(program, args, { cwd: folder, env: own, ...limits }).then(
      ({ stdout }) => stdout,
      () => null,
    )
  }

  async function countCommits({ span, bead }: MeasuredWork): Promise<number | null> {
    if (span === null) return 0
    const log = await ask('git', 'log', '-z', '--format=%h %B', `--since=${span.first}`, `--until=${span.last}`)
    const commits = log?.split('\0').filter(Boolean)
    return commits?.filter((message) => bead === undefined || mentions(message, bead)).length ?? null
  }

  return {
    async landedChanges(work) {
      const project = named ? folder : (await ask('git', 'rev-parse', '--show-toplevel'))?.trim() || folder
      const filters = (['bead', 'since'] as const).flatMap((name) => (work[name] ? `--${name}=${work[name]}` : []))
      const landed = v.safeParse(
        LANDED,
        await ask('ic', 'landed', 'summary', '--json', `--project=${project}`, ...filters),
      )
      const count = landed.success ? landed.output.total : 0
      if (count > 0 || work.span === null) return { count, source: 'ic_landed' }
      const commits = await countCommits(work)
      return commits === null ? { count: 0, source: 'none' } : { count: commits, source: 'git_log_fallback' }
    },

    async closedItems(work) {
      const { bead, since } = work
      const closed = v.safeParse(CLOSED, await ask('bd', 'list', '--status=closed', '--json', '--limit=0'))
      if (!closed.success) return (await countCommits(work)) ?? 0
      return closed.output
        .filter(({ id }) => bead === undefined || id === bead)
        .filter(({ closed_at }) => since === undefined || Date.parse(closed_at ?? '') >= Date.parse(since)).length
    },
  }
}

/** As a whole id: `shop-1` is not in `shop-12` or `shop-1.2`. */
function mentions(message: string, bead: string): boolean {
  return new RegExp(`(?<![\\w-])${bead.replace(/\W/g, '\\$&')}(?!\\.?\\w)`).test(message)
}
