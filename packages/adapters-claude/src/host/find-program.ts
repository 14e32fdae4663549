import { accessSync, constants, readFileSync, statSync } from 'node:fs'
import { delimiter, dirname, isAbsolute, join } from 'node:path'
import type { Environment } from './locations.ts'

/** A program, and the arguments that come before the caller's own. */
export type Command = [program: string, ...args: string[]]

/** What the batch file that npm or pnpm makes for a command runs, from its own folder. */
const SHIM_TARGET = /"%(?:dp0%|~dp0)\\([^"]+)"\s+%\*/

/** A program on the PATH, else in one of `moreFolders`, that starts without a shell. */
export function findProgram(name: string, env: Environment, moreFolders: string[] = []): string | null {
  // Of the endings in PATHEXT, the others need cmd.exe.
  const files = process.platform === 'win32' ? [`${name}.com`, `${name}.exe`] : [name]
  return findFile(files, env, moreFolders)
}

/** The same, but on Windows also a command from npm. Its batch file is read and not run, so no argument meets a shell. */
export function findCommand(name: string, env: Environment, moreFolders: string[] = []): Command | null {
  const program = findProgram(name, env, moreFolders)
  if (program !== null) return [program]
  const shim = process.platform === 'win32' ? findFile([`${name}.cmd`], env, moreFolders) : null
  if (shim === null) return null
  const target = SHIM_TARGET.exec(readFileSync(shim, 'utf8'))?.[1]
  if (target === undefined) return null
  const path = join(dirname(shim), ...target.split('\\'))
  return /\.exe$/i.test(path) ? [path] : [process.execPath, path]
}

function findFile(files: string[], env: Environment, moreFolders: string[]): string | null {
  // A copy of Windows' environment spells it `Path`.
  const onPath = (env.PATH ?? env.Path ?? '').split(delimiter)
  // A relative folder on the PATH would let a repository bring a program of that name.
  const folders = [...onPath.filter((folder) => isAbsolute(folder)), ...moreFolders]
  return folders.flatMap((folder) => files.map((file) => join(folder, file))).find(isProgram) ?? null
}

function isProgram(path: string): boolean {
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false
    accessSync(path, constants.X_OK)
    return true
  } catch {
    return false
  }
}
