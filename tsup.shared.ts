import type { Options } from 'tsup'
import { notices } from './scripts/notices.ts'

/** How every library is built. `extra` entries get no types. */
export function library(entryPoints: Record<string, string>, extra: Record<string, string> = {}): Options {
  return {
    entry: { ...entryPoints, ...extra },
    format: 'esm',
    target: 'node20',
    clean: true,
    esbuildPlugins: [notices()],
    // Drops bare imports of chunks, which load unused code and make our users' bundlers warn.
    treeshake: { moduleSideEffects: false },
    dts: { entry: entryPoints, compilerOptions: { ignoreDeprecations: '6.0' } },
  }
}
