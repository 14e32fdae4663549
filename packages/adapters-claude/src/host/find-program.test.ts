import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { tempFolder, writeTree } from '../../../../testing/files.ts'
import { findCommand, findProgram } from './find-program.ts'

function programs(tree) {
  const folder = writeTree(tempFolder(), tree)
  for (const file of Object.keys(tree)) chmodSync(join(folder, file), 0o755)
  return folder
}

describe('told that it is on Windows', () => {
  function onWindows(tree) {
    const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32')
    onTestFinished(() => platform.mockRestore())
    return { Path: programs(tree) }
  }

  it('takes the .exe, and not the shell script beside it', () => {
    const env = onWindows({ git: '', 'git.exe': '' })
    expect(findProgram('git', env)).toBe(join(env.Path, 'git.exe'))
  })

  it.each([
    ['npm', 'IF EXIST "%dp0%\\node.exe" (\r\n)\r\ntitle %COMSPEC% & "%_prog%"  "%dp0%\\lib\\cli.js" %*\r\n'],
    ['pnpm', '@IF EXIST "%~dp0\\node.exe" (\r\n  "%~dp0\\node.exe"  "%~dp0\\lib\\cli.js" %*\r\n)\r\n'],
  ])("runs the script behind %s's batch file", (_, shim) => {
    const env = onWindows({ interkit: '', 'interkit.cmd': shim })
    expect(findCommand('interkit', env)).toEqual([process.execPath, join(env.Path, 'lib', 'cli.js')])
  })

  it('runs the program behind a batch file', () => {
    const env = onWindows({ 'claude.cmd': '"%dp0%\\lib\\claude.exe"   %*\r\n' })
    expect(findCommand('claude', env)).toEqual([join(env.Path, 'lib', 'claude.exe')])
  })

  it('leaves any other batch file alone', () => {
    expect(findCommand('claude', onWindows({ 'claude.cmd': '@echo off\r\n' }))).toBeNull()
  })
})

it('passes over a folder of that name', () => {
  expect(findCommand('interkit', { PATH: programs({ 'interkit/README.md': '' }) })).toBeNull()
})
