import { defineConfig } from 'tsup'
import { notices } from '../../scripts/notices.ts'
import { library } from '../../tsup.shared.ts'

export default defineConfig([
  library({ index: 'src/index.ts', store: 'src/store/index.ts' }),
  {
    entry: ['examples/plugin/src/stop.js'],
    outDir: 'examples/plugin/dist',
    format: 'cjs',
    target: 'node20',
    clean: true,
    noExternal: [/./],
    esbuildPlugins: [notices()],
    esbuildOptions(options) {
      // The library's own dist/ is being written at the same time.
      options.alias = { '@interkit/track-core': './src/index.ts' }
    },
  },
])
