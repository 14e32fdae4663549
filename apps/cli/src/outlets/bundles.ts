// The SDKs are as large as all the rest, so they are built apart, where no other command has to read them.

import { createRequire } from 'node:module'
import { inBuild } from '../command/in-build.ts'

interface Bundles {
  mcp: typeof import('./mcp-bundle.ts')
  otlp: typeof import('./otlp-bundle.ts')
}

export function loadBundle<TName extends keyof Bundles>(name: TName): Bundles[TName] {
  return createRequire(import.meta.url)(inBuild(`${name}-bundle.cjs`))
}
