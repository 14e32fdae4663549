// `npm run bench -- dashboard <file>`: how long a page takes to follow a choice, from the click to the next frame.

import { statSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { launchChromium } from '../testing/browser.js'
import { median } from './measure.js'

const [file] = process.argv.slice(2)
if (file === undefined) throw new Error('Give a file that `interkit dashboard` wrote.')

const browser = await launchChromium()
try {
  const page = await browser.newPage()
  await page.goto(pathToFileURL(file).href)
  await page.waitForFunction(() => document.querySelector('footer') && !document.querySelector('.chart:empty'))
  const times = await page.evaluate(async () => {
    const links = [...document.querySelectorAll('#overview a, #spend a')].map(({ hash }) => hash)
    const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
    async function follow(hash) {
      const start = performance.now()
      await new Promise((resolve) => {
        addEventListener('hashchange', resolve, { once: true })
        location.hash = hash
      })
      await drawn()
      return performance.now() - start
    }
    const found = { 'A choice': [], 'Back to everything': [] }
    for (const hash of links) {
      found['A choice'].push(await follow(hash))
      found['Back to everything'].push(await follow('#all'))
    }
    return found
  })
  console.log(`${(statSync(file).size / 1e6).toFixed(2)} MB`)
  for (const [name, all] of Object.entries(times))
    console.log(
      `${name}: median ${median(all).toFixed(0)} ms, slowest ${Math.max(...all).toFixed(0)} ms, of ${all.length}`,
    )
} finally {
  await browser.close()
}
