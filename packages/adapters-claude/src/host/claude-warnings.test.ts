import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder, writeTree } from '../../../../testing/files.ts'
import { claudeSettingsWarnings } from './claude-warnings.ts'

const [USER, PROJECT, LOCAL] = ['.claude/settings.json', 'app/.claude/settings.json', 'app/.claude/settings.local.json']
const [MANAGED, ADDED] = ['etc/managed-settings.json', 'etc/managed-settings.d/10-hooks.json']
const [OFF, ON] = [{ disableAllHooks: true }, { disableAllHooks: false }]

test.each([
  [{}, []],
  [{ [USER]: { ...ON, cleanupPeriodDays: 30, allowManagedHooksOnly: true }, [PROJECT]: 'no object' }, []],
  [{ [USER]: OFF, [PROJECT]: ON }, [`${USER} sets "disableAllHooks"`]],
  [{ [PROJECT]: OFF }, [`${PROJECT} sets "disableAllHooks"`]],
  [{ [PROJECT]: OFF, [LOCAL]: ON }, []],
  [{ [USER]: OFF, [MANAGED]: ON }, []],
  [{ [MANAGED]: ON, [ADDED]: OFF }, [`${ADDED} sets "disableAllHooks"`]],
  [{ [MANAGED]: { allowManagedHooksOnly: true } }, [`${MANAGED} sets "allowManagedHooksOnly"`]],
  [
    { [USER]: { cleanupPeriodDays: 365 }, [LOCAL]: { cleanupPeriodDays: 3 } },
    [`${LOCAL} sets "cleanupPeriodDays" to 3`],
  ],
  [{ [USER]: { cleanupPeriodDays: 0 } }, ['to 0, which does not mean "for ever"']],
])('%j', (files, expected) => {
  const tree = Object.fromEntries(Object.entries(files).map(([path, settings]) => [path, JSON.stringify(settings)]))
  const HOME = writeTree(tempFolder(), tree)
  expect(claudeSettingsWarnings({ env: { HOME }, cwd: join(HOME, 'app') }, join(HOME, 'etc'))).toEqual(
    expected.map((text) => expect.stringContaining(text)),
  )
})
