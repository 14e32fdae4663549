import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
const FENCED = /^```(\w*)\n(.*?)^```$/gms

const inside = (folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`)

/** Every page of the manual, as a path from the repository's root. */
export const PAGES = [
  'README.md',
  ...['docs', 'docs/reference'].flatMap(inside).filter((path) => path.endsWith('.md')),
  ...[...inside('packages'), ...inside('apps')].map((folder) => `${folder}/README.md`),
].filter((page) => existsSync(join(ROOT, page)))

export const readPage = (page) => readFileSync(join(ROOT, page), 'utf8').replaceAll('\r\n', '\n')

/** A page without its fenced blocks. */
export const readProse = (page) => readPage(page).replace(FENCED, '')

/** The fenced blocks in one language, as `{ page, line, code }`. */
export function blocksOf(language, pages = PAGES) {
  return pages.flatMap((page) => {
    const text = readPage(page)
    return [...text.matchAll(FENCED)]
      .filter((match) => match[1] === language)
      .map((match) => ({ page, line: text.slice(0, match.index).split('\n').length, code: match[2] }))
  })
}
