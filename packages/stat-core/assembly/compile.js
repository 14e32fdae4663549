// Compiles the skimmer into a module of source text, so that any bundler can carry it.

import { writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import asc from 'assemblyscript/asc'

const flags = [
  '-O3',
  '--enable',
  'simd',
  '--runtime',
  'stub',
  '--noAssert',
  '--memoryBase',
  '1024',
  '--importMemory',
  '--noExportMemory',
]
let binary
const { error } = await asc.main(
  ['skim.ts', '--baseDir', fileURLToPath(new URL('.', import.meta.url)), '--outFile', 'skim.wasm', ...flags],
  {
    stderr: process.stderr,
    writeFile(_name, contents) {
      binary = Buffer.from(contents)
    },
  },
)
if (error) process.exit(1)

writeFileSync(
  new URL('../src/support/skim/skim-binary.generated.ts', import.meta.url),
  `export const SKIM_WASM_BASE64: string = '${binary.toString('base64')}'\n`,
)
