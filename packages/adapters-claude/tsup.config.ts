import { readdirSync } from 'node:fs'
import { basename } from 'node:path'
import { defineConfig } from 'tsup'
import { notices } from '../../scripts/notices.ts'
import { library } from '../../tsup.shared.ts'

const PLUGIN = 'src/claude-code/plugin'
const namesIn = (folder: string) => readdirSync(`${PLUGIN}/${folder}`).map((file) => basename(file, '.ts'))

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
    entry: Object.fromEntries([
      ...namesIn('programs').map((name) => [name, `${PLUGIN}/programs/${name}.ts`]),
      ...namesIn('bundles').map((name) => [name, `${PLUGIN}/cached.ts`]),
      ...namesIn('bundles').map((name) => [`bundles/${name}`, `${PLUGIN}/bundles/${name}.ts`]),
    ]),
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
