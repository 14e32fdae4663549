import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { fileURLToPath } from 'node:url'

export const FIXTURES = fileURLToPath(new URL('./fixtures', import.meta.url))

/** Other people's transcripts, which may not be copied into this repository. */
export const PUBLIC_FIXTURES = fileURLToPath(new URL('../../shared/fixtures/public', import.meta.url))

/** For `skipIf`: whether an extra is missing. In CI, that is an error. */
export function lacks(extra, isPresent) {
  // `../shared` may not be redistributed, so a hosted runner cannot install it.
  const isExcused = process.env.INTERKIT_NO_SHARED && extra.startsWith('../shared')
  if (!isPresent && process.env.INTERKIT_NO_SKIP && !isExcused)
    throw new Error(`${extra} is missing, and no test may skip here`)
  return !isPresent
}

export function lacksPublicFixtures() {
  return lacks('../shared', existsSync(PUBLIC_FIXTURES))
}

/** A new empty folder, removed after the test file. */
export function tempFolder() {
  return mkdtempSync(join(process.env.INTERKIT_TEST_SANDBOX, 'case-'))
}

/** Writes `{ 'relative/path': contents }` below a folder, and returns the folder. */
export function writeTree(folder, tree) {
  for (const [path, contents] of Object.entries(tree)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), contents)
  }
  return folder
}

/** The opposite of `writeTree`. */
export function readTree(folder) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, 'utf8')]))
}

export function readJson(...path) {
  return JSON.parse(readFileSync(join(...path), 'utf8'))
}
