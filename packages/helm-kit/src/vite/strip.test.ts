import { parseAst } from 'vite'
import { expect, test } from 'vitest'
import { BROWSER_ENTRY, withoutDiagnostics } from './strip.ts'

test.for([
  `import { exposeDiagnostics as expose } from '${BROWSER_ENTRY}'; expose({ secret })`,
  `import * as kit from '${BROWSER_ENTRY}'; kit.exposeDiagnostics({ secret })`,
  `const { exposeDiagnostics } = await import('${BROWSER_ENTRY}'); exposeDiagnostics({ secret })`,
  `import('${BROWSER_ENTRY}').then((kit) => kit.exposeDiagnostics({ secret }))`,
])('the definition goes from %s', (start) => {
  const code = `${start}; other({ kept })`
  expect(withoutDiagnostics(code, parseAst(code))).toBe(code.replace('{ secret }', ' '.repeat(10)))
})
