import { execFileSync } from 'node:child_process'
import { chmodSync, cpSync, existsSync, lstatSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { readJson, readTree, tempFolder, writeTree } from '../../../../testing/files.ts'
import { CURRENT, createClaudeUser, lacksClaudeCode } from '../support/claude-code.ts'
import { createMachine, expectRefusal, INTERKIT } from '../support/machine.ts'

const BUILD = dirname(INTERKIT[1])
const OWN_STATUS_LINE = { type: 'command', command: '~/bin/my-line', padding: 1 }

/** A machine whose `claude` is a shell script. */
function machineWith(script, variables = {}) {
  const bin = writeTree(tempFolder(), { claude: `#!/bin/sh\n${script}\n` })
  chmodSync(join(bin, 'claude'), 0o755)
  return { ...createMachine({}, { PATH: bin, ...variables }), claude: join(bin, 'claude') }
}

it('is published with the whole plugin', () => {
  const packed = execFileSync('npm', ['pack', '--dry-run', '--json', '--offline', '--no-update-notifier'], {
    cwd: dirname(BUILD),
  })
  const built = Object.keys(readTree(join(BUILD, '../../../packages/adapters-claude/plugin')))
  expect(built).toContain('.claude-plugin/plugin.json')
  expect(JSON.parse(packed)[0].files.map(({ path }) => path)).toEqual(
    expect.arrayContaining(built.map((path) => `dist/plugin/${path}`)),
  )
})

describe('before Claude Code has done anything', () => {
  it('describes a dry run, and neither writes nor runs anything', async () => {
    const machine = machineWith('echo ran > "$HOME/ran"')
    const marketplace = join(machine.home, 'claude-marketplace')
    expect(await machine.json('claude install --dry-run --statusline')).toMatchObject({
      dryRun: true,
      statusLine: 'set',
      plugin: join(marketplace, 'interkit'),
      commands: [
        [machine.claude, 'plugin', 'marketplace', 'add', marketplace],
        [machine.claude, 'plugin', 'install', 'interkit@interkit'],
        [machine.claude, 'plugin', 'update', 'interkit@interkit'],
      ],
    })
    expect(await machine.output('claude install --dry-run')).toMatch(/^Would install .* Nothing was changed\./)
    expect(readTree(machine.root)).toEqual({})
  })

  it('warns of a home that hooks would not find by themselves', async () => {
    const machine = machineWith('')
    expect((await machine.run('claude install --dry-run')).stderr).toContain(
      `Hooks find ${machine.home} only through INTERKIT_HOME.`,
    )
    expect((await machine.run('claude install --dry-run', { INTERKIT_HOME: '~/.interkit' })).stderr).toBe('')
  })

  it.each([
    ['~/work, ~/private', '/work', true],
    ['~/work/projects', '/work', false],
    [' ', '', false],
  ])('hands Claude Code one folder when CLAUDE_CONFIG_DIR is "%s"', async (folders, seen, warns) => {
    const machine = machineWith('echo "$CLAUDE_CONFIG_DIR" > "$HOME/seen"', {
      CLAUDE_CONFIG_DIR: folders,
    })
    const { stderr } = await machine.run('claude install')
    expect(readFileSync(join(machine.root, 'seen'), 'utf8').trim().replace(machine.root, '')).toBe(seen)
    expect(stderr.includes('names several folders')).toBe(warns)
  })

  it.each(['install', 'uninstall'])('explains a missing claude on %s', async (command) => {
    const machine = createMachine({}, { PATH: tempFolder() })
    expectRefusal(await machine.run(`claude ${command}`), /no `claude` on the PATH.*Install Claude Code/)
    expect(existsSync(machine.home)).toBe(false)
  })

  it.each(['{ "model": "opus", }', '[]'])('leaves settings of %s untouched', async (text) => {
    const machine = machineWith('echo ran > "$HOME/ran"')
    writeTree(machine.root, { 'claude/settings.json': text })
    for (const command of ['install', 'uninstall']) {
      expectRefusal(await machine.run(`claude ${command}`), /settings\.json: It is not a valid JSON object/)
    }
    expect(readTree(machine.root)).toEqual({ 'claude/settings.json': text })
  })

  it('passes on why Claude Code refused, and sets no status line', async () => {
    const machine = machineWith('echo "Blocked by policy" >&2; exit 1')
    expectRefusal(await machine.run('claude install --statusline'), /marketplace add .* failed \(Blocked by policy\)/)
    expect(existsSync(join(machine.root, 'claude/settings.json'))).toBe(false)
  })

  it('explains a home that cannot be written', async () => {
    const machine = machineWith('')
    writeFileSync(machine.home, '')
    expectRefusal(await machine.run('claude install'), /interkit: It cannot be written \(ENOTDIR\)/)
  })
})

describe.skipIf(lacksClaudeCode())('with Claude Code', () => {
  it('builds a plugin and a marketplace that pass strict validation', async () => {
    const user = createClaudeUser(CURRENT)
    const { plugin } = await user.manage('install', '--capture-tools')
    for (const folder of [join(BUILD, 'plugin'), plugin, dirname(plugin)]) {
      expect(await user.offline('claude', 'plugin', 'validate', '--strict', folder)).toContain('Validation passed')
    }
  })

  it('installs, repeats, updates and uninstalls, keeping settings and data', async () => {
    const user = createClaudeUser(CURRENT)
    const own = { env: { GREETING: 'grüß' }, permissions: { allow: ['Bash(ls *)'] }, statusLine: OWN_STATUS_LINE }
    const dotfile = join(tempFolder(), 'settings.json')
    writeFileSync(dotfile, `\ufeff${JSON.stringify(own, null, '\t').replaceAll('\n', '\r\n')}`, { mode: 0o640 })
    symlinkSync(dotfile, user.settings)
    writeTree(user.home, { 'ledger.db': 'history' })

    const first = await user.manage('install', '--statusline')
    expect(first.statusLine).toBe('occupied')
    expect(readJson(dotfile)).toMatchObject({ ...own, enabledPlugins: { 'interkit@interkit': true } })
    expect(readJson(user.home, 'cli.json')).toEqual({ node: INTERKIT[0], script: INTERKIT[1] })

    const before = [readJson(dotfile), readTree(user.home)]
    expect(await user.manage('install', '--statusline')).toEqual(first)
    expect([readJson(dotfile), readTree(user.home)]).toEqual(before)

    const second = await user.manage('install', '--replace-statusline', '--capture-tools')
    const [cached, ...others] = await user.plugins()
    expect([cached, ...others]).toMatchObject([{ id: 'interkit@interkit', enabled: true, version: second.version }])
    expect(readTree(cached.installPath)).toMatchObject(readTree(second.plugin))
    expect(readFileSync(join(cached.installPath, 'hooks/hooks.json'), 'utf8').match(/capture-tool/g)).toHaveLength(2)
    expect(readJson(dotfile).statusLine.command).toMatch(/statusline\.cjs'$/)

    const data = readTree(user.home)
    expect(await user.manage('uninstall')).toMatchObject({ wasInstalled: true, statusLine: 'restored' })
    expect(await user.manage('uninstall')).toMatchObject({ wasInstalled: false, statusLine: 'untouched' })
    expect(await user.plugins()).toEqual([])
    expect(readJson(dotfile)).toEqual({ ...own, enabledPlugins: {}, extraKnownMarketplaces: {} })
    expect([lstatSync(user.settings).isSymbolicLink(), statSync(dotfile).mode & 0o777]).toEqual([true, 0o640])
    expect(readTree(user.home)).toEqual({ ...data, 'ledger.db': 'history' })
  })

  it('replaces the copy that runs when only the files of the plugin changed', async () => {
    const user = createClaudeUser(CURRENT)
    const other = writeTree(tempFolder(), { 'package.json': '{ "type": "module" }', 'plugin/retired.md': 'old' })
    cpSync(BUILD, other, { recursive: true })
    await user.offline(process.execPath, join(other, 'interkit.cjs'), 'claude', 'install', '--capture-tools')

    const { plugin, version } = await user.manage('install')
    const [cached] = await user.plugins()
    expect(cached.version).toBe(version)
    for (const folder of [plugin, cached.installPath]) {
      expect(existsSync(join(folder, 'retired.md'))).toBe(false)
      expect(readJson(folder, 'hooks/hooks.json')).toEqual(readJson(BUILD, 'plugin/hooks/hooks.json'))
    }
  })

  it('passes on the warning that Claude Code will ignore the settings', async () => {
    const user = createClaudeUser(CURRENT)
    writeFileSync(user.settings, '{ "permissions": { "allow": "everything" } }')
    expect((await user.manage('install')).warnings).toContainEqual(
      expect.stringMatching(/^Claude Code warns: .*ignores the whole file/),
    )
  })
})
