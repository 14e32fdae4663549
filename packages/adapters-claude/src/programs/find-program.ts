import { accessSync, constants, statSync } from 'node:fs'
import { delimiter, isAbsolute, join } from 'node:path'
import type { Environment } from '../config/locations.ts'

/** A program on the PATH, else in one of `moreFolders`. */
export function findProgram(name: string, env: Environment, moreFolders: string[] = []): string | null {
  // A relative folder on the PATH would let a repository bring a program of that name.
  const onPath = (env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder))
  return [...onPath, ...moreFolders].map((folder) => join(folder, name)).find(isProgram) ?? null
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
