import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { openLedger } from '@interkit/stat-core/ledger'
import { expect, onTestFinished, test } from 'vitest'
import { tempFolder, writeTree } from '../../../../testing/files.ts'
import { at, jsonl, reply } from '../../../../testing/lines.js'
import { costPerCommit } from '../index.ts'

function repository() {
  const folder = tempFolder()
  const git = (args, env = {}) =>
    execFileSync('git', ['-C', folder, '-c', 'user.name=Test', ...args], {
      env: { ...process.env, ...env },
      stdio: 'pipe',
    })
  const as = (email, date) => ({ GIT_AUTHOR_EMAIL: email, GIT_COMMITTER_EMAIL: email, GIT_COMMITTER_DATE: date })
  git(['init', '-b', 'main'])
  return {
    folder,
    git,
    as,
    commit: (email, date = at(0)) => git(['commit', '--allow-empty', '-m', `${Math.random()}`], as(email, date)),
  }
}

/** $6 inside the folder, $2 below it, and $100 in a neighbour whose name starts the same. */
async function perCommit(folder, filter) {
  const session = (id, cwd, dollars) => [`${id}.jsonl`, jsonl(reply(id, { sessionId: id, cwd, input: dollars * 1e6 }))]
  const tree = Object.fromEntries([
    session('a', folder, 6),
    session('b', join(folder, 'web'), 2),
    session('c', `${folder}-old`, 100),
  ])
  const ledger = await openLedger({ database: ':memory:', transcripts: [writeTree(tempFolder(), tree)] })
  onTestFinished(() => ledger.close())
  await ledger.sync()
  return costPerCommit(ledger, folder, (await ledger.report()).period, filter)
}

test("divides the repository's cost by the commits that landed in the period, without merges", async () => {
  const { folder, git, as, commit } = repository()
  commit('a@example.com', '2026-05-31T23:59:59Z')
  git(['checkout', '-b', 'side'])
  commit('a@example.com')
  git(['checkout', 'main'])
  commit('b@example.com')
  git(['merge', '--no-edit', 'side'], as('a@example.com', at(9)))
  expect(await perCommit(folder)).toMatchObject({
    commits: 2,
    costUsd: 8,
    costPerCommitUsd: 4,
    method: expect.stringContaining('any author'),
  })

  git(['config', 'user.email', 'A@example.com'])
  expect(await perCommit(folder)).toMatchObject({
    commits: 1,
    costPerCommitUsd: 8,
    method: expect.stringContaining('A@example.com'),
  })
  expect(await perCommit(folder, { project: `${folder}-old` })).toMatchObject({ costPerCommitUsd: 100 })
})

test('a repository without commits has no cost per commit', async () => {
  expect(await perCommit(repository().folder)).toMatchObject({ commits: 0, costUsd: 8, costPerCommitUsd: null })
})

test('outside a repository it says so', async () => {
  const folder = tempFolder()
  expect(await perCommit(folder)).toEqual({ problem: `${folder} is not in a git repository.` })
})
