import { join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder, writeTree } from '../../../../testing/files.ts'
import { locate } from './locations.ts'

const HOME = tempFolder()

test.for([{}, { INTERKIT_HOME: ' ', CLAUDE_CONFIG_DIR: ' , ' }])('%o means the defaults', (env) => {
  expect(locate({ HOME, ...env })).toEqual({
    home: join(HOME, '.interkit'),
    database: join(HOME, '.interkit/ledger.db'),
    journal: join(HOME, '.interkit/journal'),
    state: join(HOME, '.interkit/state'),
    config: join(HOME, '.interkit/config.json'),
    transcripts: [join(HOME, '.claude/projects'), join(HOME, '.config/claude/projects')],
  })
})

test('a list of folders replaces the defaults, each one once', () => {
  const { transcripts } = locate({ HOME, CLAUDE_CONFIG_DIR: `~/work, ~/my play,,${HOME}/work/` })
  expect(transcripts).toEqual([join(HOME, 'work/projects'), join(HOME, 'my play/projects')])
})

test('only a tilde by itself at the start is the home folder', () => {
  const homes = ['~', '~/a/~', '~other'].map((INTERKIT_HOME) => locate({ HOME, INTERKIT_HOME }).home)
  expect(homes).toEqual([HOME, join(HOME, 'a/~'), resolve('~other')])
})

test('a dollar sign in the home folder is taken as it is', () => {
  expect(locate({ HOME: join(HOME, '$&') }).home).toBe(join(HOME, '$&/.interkit'))
})

test('the projects folder itself may be named, unless it holds another', () => {
  writeTree(HOME, { 'b/projects/projects/p/s1.jsonl': '' })
  const { transcripts } = locate({ HOME, CLAUDE_CONFIG_DIR: '~/a/projects,~/b/projects' })
  expect(transcripts).toEqual([join(HOME, 'a/projects'), join(HOME, 'b/projects/projects')])
})
