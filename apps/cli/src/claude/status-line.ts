import { createRequire } from 'node:module'

/** Runs the plugin's own program, which the build puts beside the CLI. As one file, it starts soonest. */
export function printStatusLine(): void {
  createRequire(import.meta.url)('./plugin/dist/statusline.cjs')
}
