import { existsSync } from 'node:fs'
import { join, posix } from 'node:path'
import { expect, test } from 'vitest'
import { PAGES, ROOT, readProse } from './pages.js'

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page) =>
  [...readProse(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .replace(/\]\([^)]*\)/g, '')
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  )

const linksOf = (page) =>
  [...readProse(page).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
    target: path ? posix.join(posix.dirname(page), path) : page,
    anchor,
  }))

test.each(PAGES)('every relative link in %s resolves', (page) => {
  const resolves = ({ target, anchor }) =>
    existsSync(join(ROOT, target)) && (anchor === undefined || anchorsOf(target).includes(anchor))
  expect(linksOf(page).filter((link) => !resolves(link))).toEqual([])
})

test('the README leads to every page under docs/', () => {
  const linked = linksOf('README.md').map(({ target }) => target)
  expect(PAGES.filter((page) => page.startsWith('docs/') && !linked.includes(page))).toEqual([])
})
