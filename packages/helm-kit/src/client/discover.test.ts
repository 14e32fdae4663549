import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { tempFolder, writeTree } from '../../../../testing/files.ts'
import { discoverApp } from './discover.ts'

const CLEAN = '# Shop\n\n## Diagnostic Server\n\nPort: 4100\nCLI: `tools/app-diag`\nPatterns: health, diff\n'

const repository = (tree) => writeTree(tempFolder(), { '.git/HEAD': '', ...tree })
const discover = (markdown) => discoverApp(repository({ 'CLAUDE.md': markdown }))

test.for([
  ['clean', CLEAN],
  ['a BOM before the heading', `\ufeff${CLEAN.slice(8)}`],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['other letter case', '### diagnostic SERVER ###\nPORT : 4100\npatterns: health, diff'],
  ['bold labels in a list', '## **Diagnostic Server**\n- **Port:** `4100`\n* __Patterns__: health, diff'],
  ['a table', '## 3. Diagnostics server\n| Key | Value |\n|---|---|\n| Port | 4100 |\n| Patterns | health, diff |'],
  ['a remark', '## Diagnostic Server (dev only)\nPort: 4100 (debug builds)\nPatterns: health, diff'],
  ['a link', '## Diagnostic Server\nURL: [open](http://127.0.0.1:4100/)\nPatterns: health, diff'],
  ['a code block', '## Diagnostic Server\n```\n# start it first\nPort: 4100\nPatterns: health, diff\n```'],
  ['an example before it', `\`\`\`md\n## Diagnostic Server\nPort: 1\n\`\`\`\n${CLEAN}`],
  ['an old port in a comment', CLEAN.replace('Port', '<!--\nPort: 1\n-->\nPort')],
])('reads the section with %s', ([, markdown]) => {
  expect(discover(markdown)).toEqual({
    url: 'http://127.0.0.1:4100',
    patterns: ['health', 'diff'],
    file: expect.stringMatching(/CLAUDE\.md$/),
  })
})

test("another section's port is not the app's", () => {
  expect(discover('## Diagnostic Server\nCLI: `x`\n## Database\nPort: 5432').url).toBe('http://127.0.0.1:9876')
  expect(discover('## Database\nPort: 5432')).toBeNull()
})

test('looks upwards as far as the root of the repository, and prefers the local file', () => {
  const outer = writeTree(tempFolder(), {
    'CLAUDE.md': CLEAN,
    'silent/.git/HEAD': '',
    'shop/.git/HEAD': '',
    'shop/.claude/claude.md': CLEAN.replace('4100', '4200'),
    'shop/src/CLAUDE.md': '# Nothing here',
    'shop/admin/CLAUDE.md': CLEAN,
    'shop/admin/CLAUDE.local.md': CLEAN.replace('4100', '4300'),
  })
  expect(discoverApp(join(outer, 'shop/src')).url).toBe('http://127.0.0.1:4200')
  expect(discoverApp(join(outer, 'shop/admin')).url).toBe('http://127.0.0.1:4300')
  expect(discoverApp(join(outer, 'silent'))).toBeNull()
})

test.for([
  'http://app.invalid:4100',
  'http://127.0.0.1.app.invalid',
  'http://localhost@app.invalid',
  'http://user:word@localhost:4100',
  'file:///tmp/app',
])('refuses the address %s', (url) => {
  expect(() => discover(`## Diagnostic Server\nURL: ${url}`)).toThrow(
    /not an address on this machine.*the "url" option/,
  )
})

test.for(['0', '70000', '9,876', '98 76', '$PORT', '80@app.invalid'])('refuses the port %s', (port) => {
  expect(() => discover(`## Diagnostic Server\nPort: ${port}`)).toThrow(/is not a port/)
})

test('whatever the section says, the result is on this machine', () => {
  const piece = fc.constantFrom('http://', 'localhost', '127.0.0.1', 'app.invalid', '@', ':', '80', '/', '\\', '#', '.')
  fc.assert(
    fc.property(fc.constantFrom('URL', 'Port'), fc.string({ unit: piece }), (label, value) => {
      try {
        expect(new URL(discover(`## Diagnostic Server\n${label}: ${value}`).url).hostname).toMatch(
          /^(localhost|127\.0\.0\.\d+)$/,
        )
      } catch (error) {
        expect(error.code).toBe('INVALID_CONFIG')
      }
    }),
  )
})

test('refuses what is not a small regular file', () => {
  const linked = repository({})
  symlinkSync(tempFolder(), join(linked, 'CLAUDE.md'))
  expect(() => discoverApp(linked)).toThrow(/not a file/)
  expect(() => discover('x'.repeat(2 ** 20 + 1))).toThrow(/over 1 MB/)
})
