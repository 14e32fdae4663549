import { cp, rm } from 'node:fs/promises'
import { fileURLToPath } from 'node:url'
import { build, defineConfig, type Options } from 'tsup'
import { notices } from '../../scripts/notices.ts'

const BUNDLE: Options = {
  format: 'cjs',
  target: 'node20',
  minifyWhitespace: true,
  esbuildOptions(options) {
    options.supported = { 'dynamic-import': false }
  },
  define: { 'import.meta.url': '$fileUrl' },
  banner: { js: "'use strict'; const $fileUrl = require('node:url').pathToFileURL(__filename).href;" },
}

export default defineConfig({
  ...BUNDLE,
  // One CommonJS file is what Node starts soonest, and what V8 can cache. A command's code is still run only on use.
  entry: { interkit: 'src/main.ts', run: 'src/run.ts' },
  clean: true,
  esbuildPlugins: [notices()],
  // The ledger, `interkit dashboard` and `interkit claude install` look for these beside their own code.
  async onSuccess() {
    await build({
      config: false,
      entry: [fileURLToPath(new URL('./scan-worker.js', import.meta.resolve('@interkit/stat-core/ledger')))],
      format: 'esm',
      target: 'node20',
      splitting: false,
      minifyWhitespace: true,
      silent: true,
    })
    await build({
      ...BUNDLE,
      config: false,
      entry: ['src/outlets/{mcp,otlp}-bundle.ts'],
      esbuildPlugins: [notices('NOTICES-outlets.txt')],
      silent: true,
    })
    await build({
      config: false,
      entry: { page: 'src/dashboard/page/main.tsx' },
      tsconfig: 'src/dashboard/page/tsconfig.json',
      outDir: 'dist/dashboard',
      format: 'iife',
      outExtension: () => ({ js: '.js' }),
      platform: 'browser',
      target: 'es2022',
      minify: true,
      esbuildPlugins: [notices()],
      silent: true,
    })
    await rm('dist/plugin', { recursive: true, force: true })
    await cp(new URL('../plugin', import.meta.resolve('@interkit/adapters-claude')), 'dist/plugin', { recursive: true })
  },
})
