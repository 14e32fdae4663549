import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { blocksOf } from './pages.js'

/**
 * Writes each `ts` block of the manual into `folder`, as a module named after its page and line.
 * `runs` says whether it needs nothing but a temporary home, and ends by itself.
 */
export function writeExamples(folder, isWanted = (_code) => true) {
  mkdirSync(folder, { recursive: true })
  return blocksOf('ts')
    .filter(({ code }) => isWanted(code))
    .map(({ page, line, code }) => {
      const path = join(folder, `${page.replace(/\.md$/, '').replaceAll('/', '-')}-${line}.ts`)
      writeFileSync(path, `${code}export {}\n`)
      return { path, runs: !needsServer(code) && !keepsServing(code) && !takesFixedPort(code) }
    })
}

const serves = (code) => code.includes('serveDiagnostics(')
const needsServer = (code) =>
  /postgres(ql)?:\/\/|\bconnect\(\)/.test(code) || (/\bconnect\(/.test(code) && !serves(code))
const keepsServing = (code) => serves(code) && !/await (\w+\.)?close\(\)/.test(code)
const takesFixedPort = (code) => serves(code) && !/^[^/\n]*\bport: 0\b/m.test(code)
