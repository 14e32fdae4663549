import { mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Options } from 'tsup'

type Plugin = NonNullable<Options['esbuildPlugins']>[number]

/** The repository, from the package being built. */
const ROOT = '../..'
const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/
const LEGAL_FILE = /^(?:licen[cs]e|copying|notice)/i
/** How every WebAssembly module starts, in base 64. */
const WASM_START = 'AGFzbQEAAAA'
const RULE = '='.repeat(80)

/** Writes `NOTICES.txt` beside a bundle: interkit's licence, then that of each package with code in the output. */
export function notices(): Plugin {
  return {
    name: 'notices',
    setup({ initialOptions, onEnd }) {
      initialOptions.metafile = true
      onEnd(({ metafile, outputFiles = [] }) => {
        if (metafile === undefined) return
        const folders = Object.values(metafile.outputs)
          .flatMap(({ inputs }) => Object.entries(inputs))
          .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
          .flatMap(([path]) => PACKAGE_FOLDER.exec(path) ?? [])
        // The scanner's WebAssembly is no input that the bundler can see into, and its compiler may inline library code.
        if (outputFiles.some(({ text }) => text.includes(WASM_START))) {
          folders.push(join(ROOT, 'packages/stat-core/node_modules/assemblyscript'))
        }
        const own = `${RULE}\ninterkit\n\n${readFileSync(join(ROOT, 'LICENSE'), 'utf8').trim()}\n`
        const others = [...new Set(folders.map((folder) => realpathSync(folder)))].map(noticeOf).sort()
        const outDir = resolve(initialOptions.outdir ?? '.')
        mkdirSync(outDir, { recursive: true })
        writeFileSync(join(outDir, 'NOTICES.txt'), [own, ...others].join('\n'))
      })
    },
  }
}

function noticeOf(folder: string): string {
  const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const files = readdirSync(folder).filter((file) => LEGAL_FILE.test(file))
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file to pass on. Do not bundle it.`)
  const texts = files.sort().map((file) => readFileSync(join(folder, file), 'utf8').replaceAll('\r', '').trim())
  return `${RULE}\n${name} ${version}\n\n${texts.join('\n\n')}\n`
}
