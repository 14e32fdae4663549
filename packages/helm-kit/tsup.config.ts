import { defineConfig } from 'tsup'

export default defineConfig({
  entry: { index: 'src/contract/index.ts', server: 'src/server/index.ts', client: 'src/client/index.ts' },
  format: 'esm',
  target: 'node20',
  clean: true,
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
})
