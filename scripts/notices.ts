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
/** The edition of each price table starts with it. */
const PRICE_SET = '@pydantic/genai-prices'
const RULE = '='.repeat(80)

/** Writes `file` beside a bundle: interkit's licence, then that of each package with code in the output. */
export function notices(file = 'NOTICES.txt'): Plugin {
  return {
    name: 'notices',
    setup({ initialOptions, onEnd }) {
      initialOptions.metafile = true
      onEnd(({ metafile, outputFiles = [] }) => {
        if (metafile === undefined) return
        const used = Object.values(metafile.outputs)
          .flatMap(({ inputs }) => Object.entries(inputs))
          .flatMap(([path, { bytesInOutput }]) => (bytesInOutput > 0 ? path : []))
        const folders = withInlined(packagesOf(used), packagesOf(Object.keys(metafile.inputs)))
        // The scanner's WebAssembly is no input that the bundler can see into, and its compiler may inline library code.
        if (outputFiles.some(({ text }) => text.includes(WASM_START))) {
          folders.add(join(ROOT, 'packages/stat-core/node_modules/assemblyscript'))
        }
        const own = `${RULE}\ninterkit\n\n${readFileSync(join(ROOT, 'LICENSE'), 'utf8').trim()}\n`
        const others = [...folders].map(noticeOf).sort()
        if (outputFiles.some(({ text }) => text.includes(PRICE_SET))) {
          const licence = readFileSync(join(ROOT, 'packages/stat-core/prices/LICENSE-genai-prices'), 'utf8').trim()
          others.push(`${RULE}\nPrices from ${PRICE_SET}\n\n${licence}\n`)
        }
        const outDir = resolve(initialOptions.outdir ?? '.')
        mkdirSync(outDir, { recursive: true })
        writeFileSync(join(outDir, file), [own, ...others].join('\n'))
      })
    },
  }
}

function packagesOf(paths: string[]): Set<string> {
  const folders = new Set(paths.flatMap((path) => PACKAGE_FOLDER.exec(path) ?? []))
  return new Set([...folders].map((folder) => realpathSync(folder)))
}

/** A dependency that the bundler never read may be inside its dependent's own build, as internmap is in d3-array's. */
function withInlined(used: Set<string>, read: Set<string>): Set<string> {
  const folders = new Set(used)
  for (const folder of folders) {
    const { name, dependencies = {} } = manifestOf(folder)
    for (const dependency of Object.keys(dependencies)) {
      // pnpm links a package's dependencies beside it.
      const path = realpathSync(join(folder.slice(0, -name.length), dependency))
      if (!read.has(path)) folders.add(path)
    }
  }
  return folders
}

function manifestOf(folder: string): { name: string; version: string; dependencies?: Record<string, string> } {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
}

function noticeOf(folder: string): string {
  const { name, version } = manifestOf(folder)
  const files = readdirSync(folder).filter((file) => LEGAL_FILE.test(file))
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file to pass on. Do not bundle it.`)
  const texts = files.sort().map((file) => readFileSync(join(folder, file), 'utf8').replaceAll('\r', '').trim())
  return `${RULE}\n${name} ${version}\n\n${texts.join('\n\n')}\n`
}
