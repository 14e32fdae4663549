import { defineConfig } from 'tsup'

const entryPoints = {
  index: 'src/index.ts',
  statistics: 'src/statistics/index.ts',
  ledger: 'src/ledger/index.ts',
}

export default defineConfig({
  entry: { ...entryPoints, 'scan-worker': 'src/ledger/scan/scan-worker.ts' },
  format: 'esm',
  target: 'node20',
  clean: true,
  dts: { entry: entryPoints, compilerOptions: { ignoreDeprecations: '6.0' } },
})
