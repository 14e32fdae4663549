import { fileURLToPath } from 'node:url'

/** The build puts all of its files, this one's code included, in one folder. */
export function inBuild(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url))
}
