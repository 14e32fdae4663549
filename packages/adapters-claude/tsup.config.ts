import { defineConfig } from 'tsup'
import { notices } from '../../scripts/notices.ts'
import { library } from '../../tsup.shared.ts'

export default defineConfig([
  library({
    index: 'src/index.ts',
    hooks: 'src/hooks.ts',
    interverse: 'src/interverse.ts',
    ccusage: 'src/ccusage.ts',
    mcp: 'src/mcp.ts',
    otlp: 'src/otlp.ts',
  }),
  {
    // The plugin has no node_modules. One CommonJS file for each program is what Node starts soonest.
    entry: ['src/claude-code/plugin/programs/*.ts'],
    outDir: 'plugin/dist',
    format: 'cjs',
    target: 'node20',
    clean: true,
    noExternal: [/./],
    esbuildPlugins: [notices()],
    minifyWhitespace: true,
    esbuildOptions(options) {
      options.supported = { 'dynamic-import': false }
    },
  },
])
