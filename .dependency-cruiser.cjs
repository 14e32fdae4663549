// The architecture of docs/architecture.md, as rules. `npm run imports` checks them.

const SOURCE = { path: '^(?:packages|apps)/[^/]+/src/', pathNot: '\\.test\\.ts$' }

/** What each package may not import: those above it, and its neighbour on the same level. */
const ABOVE = {
  'stat-core': 'track-core|helm-kit|adapters-claude|cli',
  'track-core': 'helm-kit|adapters-claude|cli',
  'helm-kit': 'track-core|adapters-claude|cli',
  'adapters-claude': 'cli',
}

/**
 * Rules from a table of each folder under a package's `src`, and the others that it may import. Only entry points lie
 * outside those folders, and nothing imports them. There are no cycles, types included.
 */
function layers(name, table) {
  const src = `^packages/${name}/src/`
  const inside = (folders) => `${src}(?:${folders.join('|')})/`
  const rule = (title, path, to) => ({ name: `${name}-${title}`, severity: 'error', from: { ...SOURCE, path }, to })
  return [
    ...Object.entries(table).map(([folder, allowed]) =>
      rule(`${folder}-layer`, inside([folder]), { path: src, pathNot: inside([folder, ...allowed]) }),
    ),
    rule('has-only-these-layers', src, { path: `${src}[^/]+/`, pathNot: inside(Object.keys(table)) }),
    rule('has-no-cycles', src, { circular: true }),
  ]
}

module.exports = {
  forbidden: [
    ...layers('adapters-claude', {
      host: [],
      prices: ['host'],
      interverse: ['host'],
      'claude-code': ['host', 'prices', 'interverse'],
      interkit: ['host', 'prices', 'interverse', 'claude-code'],
    }),
    ...Object.entries(ABOVE).map(([name, above]) => ({
      name: `${name}-imports-downwards`,
      severity: 'error',
      from: { ...SOURCE, path: `^packages/${name}/src/` },
      to: { path: `^(?:packages|apps|@interkit)/(?:${above})(?:/|$)` },
    })),
    {
      name: 'through-entry-points-only',
      severity: 'error',
      from: { ...SOURCE, path: '^((?:packages|apps)/[^/]+)/src/' },
      to: { dependencyTypes: ['local'], pathNot: '^$1/' },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: SOURCE,
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    },
    {
      name: 'drivers-load-on-opening',
      severity: 'error',
      from: SOURCE,
      to: {
        path: '(?:^|/node_modules/)(?:better-sqlite3|pg)(?:/|$)',
        dependencyTypesNot: ['type-only', 'type-import', 'dynamic-import'],
      },
    },
    {
      name: 'cli-leaves-databases-to-the-libraries',
      severity: 'error',
      from: { ...SOURCE, path: '^apps/cli/src/' },
      to: { path: '(?:^|/node_modules/)(?:kysely|better-sqlite3|pg)(?:/|$)|stat-core/(?:dist/)?internal.sqlite' },
    },
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: '(?:^|/)(?:node_modules|dist)/',
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
}
