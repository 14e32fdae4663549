import { cp, rm } from 'node:fs/promises'
import { fileURLToPath } from 'node:url'
import { defineConfig } from 'tsup'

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
  // Bundled CommonJS, such as commander, calls require.
  banner: {
    js: "import { createRequire as $createRequire } from 'node:module'; const require = $createRequire(import.meta.url);",
  },
  // `interkit claude install` looks for the plugin beside its own code.
  async onSuccess() {
    await rm('dist/plugin', { recursive: true, force: true })
    await cp(new URL('../plugin', import.meta.resolve('@interkit/adapters-claude')), 'dist/plugin', { recursive: true })
  },
})
