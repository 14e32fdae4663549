// Paths come from any system, whichever one this runs on. In this folder they all have forward slashes.

import { getOrAdd } from '../../support/collections.ts'

export function isWindows(path: string): boolean {
  return /^(?:[a-z]:(?:[\\/]|$)|[\\/]{2}[^\\/])/i.test(path)
}

/** Takes out what two programs may write differently for one folder, but for the letter case of its names. */
export function tidyPath(written: string): string {
  const path = written.normalize('NFC').replace(/^\\\\\?\\(?=[a-z]:)/i, '')
  const slashed = isWindows(path) ? path.replaceAll('\\', '/').replace(/^./, (drive) => drive.toUpperCase()) : path
  return slashed.replace(/(?<=[^/])\/$/, '')
}

/** As its own system writes it. */
export function nativePath(path: string): string {
  return isWindows(path) ? path.replace(/:$/, ':/').replaceAll('/', '\\') : path
}

/** Windows ignores letter case, so each folder there gets one of its known spellings. */
export function spellerOf(known: Iterable<string>): (written: string) => string {
  const spellings = new Map<string, string>()
  const descend = (parent: string, name: string) =>
    getOrAdd(spellings, `${parent}/${name}`.toLowerCase(), () => `${parent}/${name}`)
  const spell = (path: string) => (isWindows(path) ? path.split('/').reduce(descend) : path)
  for (const path of [...known].map(tidyPath).filter(isWindows).sort()) spell(path)
  return (written) => spell(tidyPath(written))
}

export function isInside(path: string, folder: string): boolean {
  return `${path}/`.startsWith(`${folder}/`)
}

/** The path and the folders above it, nearest first. */
export function upFrom(path: string): string[] {
  const folders = [path]
  for (let end = path.lastIndexOf('/'); end > 0; end = path.lastIndexOf('/', end - 1)) folders.push(path.slice(0, end))
  return folders
}
