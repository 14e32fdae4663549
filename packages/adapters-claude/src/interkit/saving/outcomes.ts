import { resolve } from 'node:path'
import { InterkitError } from '@interkit/stat-core'
import { checkOptions } from '@interkit/stat-core/internal'
import { type Filter, judgeOutcomes, type OutcomesReport, type RepositoryFacts } from '@interkit/stat-core/ledger'
import * as v from 'valibot'
import { type Place, pathFrom } from '../../host/locations.ts'
import { optionalText } from '../../host/options.ts'
import { foldersOfRepository, isInsideAny, readRepository } from '../../host/repository.ts'
import { gitFailure } from '../../host/run-program.ts'
import type { Interkit } from '../parts.ts'

/** Which repository, and which of its work. `project` names the sessions, in place of those that ran inside it. */
export interface OutcomesOptions extends Filter {
  /** By default, the current folder. */
  repo?: string
}

const DEMO_REPOSITORY: RepositoryFacts = {
  trunk: 'main',
  remotes: ['acme/storefront'],
  trunkAt: Date.parse('2027-01-01'),
  mergedNumbers: [142],
  mergedBranches: [],
  branches: [
    { name: 'feature/SHOP-157-search', exists: true, hasLanded: false, number: null },
    { name: 'fix/OPS-31-flaky-tests', exists: false, hasLanded: false, number: null },
  ],
}

export async function readOutcomes(
  { ledger, source }: Interkit,
  options: OutcomesOptions | undefined,
  from: Place,
): Promise<OutcomesReport & { repository: string }> {
  const { repo } = checkOptions(v.object({ repo: optionalText }), options)
  if (source === 'demo') {
    const repository = '/demo/storefront'
    return {
      repository,
      ...judgeOutcomes(await ledger.branchWork({ ...options, project: repository }), DEMO_REPOSITORY),
    }
  }
  const place = { ...from, cwd: resolve(pathFrom(from, repo)) }
  const folders = await foldersOfRepository(place).catch((cause) => {
    if (gitFailure(cause).kind !== 'no-repository') throw cause
    throw new InterkitError(
      'INVALID_INPUT',
      `${place.cwd} is not in a git repository. Name one with the "repo" option.`,
    )
  })
  const isInside = isInsideAny([place.cwd, ...folders])
  const own = (await ledger.folders()).filter(({ worktree, repository }) => [worktree, repository].some(isInside))
  const work = (await ledger.branchWork(options)).filter(
    (row) => options?.project !== undefined || own.some(({ worktree }) => worktree === row.worktree),
  )
  const branches = [...new Set(work.flatMap(({ branch }) => branch ?? []))]
  return { repository: folders[0] ?? place.cwd, ...judgeOutcomes(work, await readRepository(place, branches)) }
}
