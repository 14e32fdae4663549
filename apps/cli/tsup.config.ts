import { cp, rm } from 'node:fs/promises'
import { fileURLToPath } from 'node:url'
import { build, defineConfig } from 'tsup'
import { notices } from '../../scripts/notices.ts'

export default defineConfig({
  entry: {
    interkit: 'src/main.ts',
    // The ledger looks for its worker beside its own code.
    'scan-worker': fileURLToPath(new URL('./scan-worker.js', import.meta.resolve('@interkit/stat-core/ledger'))),
  },
  format: 'esm',
  target: 'node20',
  clean: true,
  // Less source to parse is a faster start.
  minifyWhitespace: true,
  treeshake: true,
  esbuildPlugins: [notices()],
  // Bundled CommonJS, such as commander, calls require.
  banner: {
    js: "import { createRequire as $createRequire } from 'node:module'; const require = $createRequire(import.meta.url);",
  },
  // `interkit dashboard` and `interkit claude install` look for the page and the plugin beside their own code.
  async onSuccess() {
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
