// The architecture of docs/architecture.md, as rules. `npm run imports` checks them.

const SOURCE = '^(?:packages|apps)/[^/]+/src/'

/** What each package may not import: those above it, and its neighbour on the same level. */
const ABOVE = {
  'stat-core': 'track-core|helm-kit|adapters-claude|cli',
  'track-core': 'helm-kit|adapters-claude|cli',
  'helm-kit': 'track-core|adapters-claude|cli',
  'adapters-claude': 'cli',
}

/** Tests may import anything. */
function forbid(name, from, to) {
  const pathNot = ['\\.test\\.ts$', from.pathNot ?? []].flat()
  return { name, severity: 'error', from: { ...from, pathNot }, to }
}

/**
 * Rules from a table of each folder under a package's `src`, and the others that it may import. Outside those folders
 * lie only entry points, which nothing imports, and the deprecated names that they export.
 */
function layers(name, table) {
  const src = `^packages/${name}/src/`
  const inside = (folders) => `${src}(?:${folders.join('|')})/`
  return [
    ...Object.entries(table).map(([folder, allowed]) =>
      forbid(
        `${name}-${folder}-layer`,
        { path: inside([folder]) },
        { path: src, pathNot: [inside([folder, ...allowed]), `${src}deprecated\\.ts$`] },
      ),
    ),
    forbid(
      `${name}-has-only-these-layers`,
      { path: src },
      { path: `${src}[^/]+/`, pathNot: inside(Object.keys(table)) },
    ),
  ]
}

const CORE = '^packages/stat-core/src/'
const BASICS = ['support', 'model', 'pricing', 'statistics', 'time']
const PURE = [...BASICS, 'sources', 'analysis', 'memory']

/** What is Claude Code's by nature: its old plugin's history, its hooks' way in, and the demo's made-up transcripts. */
const FOR_CLAUDE_CODE = `${CORE}(?:interstat/|internal/sources\\.ts$|ledger/demo\\.ts$)`

module.exports = {
  forbidden: [
    ...layers('stat-core', {
      support: [],
      model: ['support'],
      pricing: ['support', 'model'],
      statistics: ['support', 'model'],
      time: ['support', 'model'],
      sources: ['support', 'model', 'time'],
      analysis: BASICS,
      memory: PURE,
      journal: PURE,
      ledger: [...PURE, 'journal'],
      interstat: [...PURE, 'journal', 'ledger'],
      internal: [...PURE, 'journal', 'ledger'],
    }),
    forbid(
      'memory-runs-in-a-browser',
      { path: `${CORE}(?:(?:model|pricing|statistics|time|analysis|memory)/|(?:sources/)?index\\.ts$)` },
      { reachable: true, pathNot: [CORE, '/node_modules/valibot/'] },
    ),
    forbid(
      'memory-reaches-no-finder',
      { path: `${CORE}(?:memory/|sources/index\\.ts$)` },
      { reachable: true, path: `${CORE}sources/(?:finders|[^/]+/finder)\\.ts$` },
    ),
    forbid(
      'sources-through-their-lists',
      { path: CORE, pathNot: [`${CORE}sources/`, FOR_CLAUDE_CODE] },
      // The API has no files to list. Its replies are handed over.
      { path: `${CORE}sources/[^/]+/`, pathNot: `${CORE}sources/api/` },
    ),
    forbid(
      'sources-stand-alone',
      { path: `${CORE}sources/([^/]+)/` },
      // Claude Code writes Anthropic's usage as the API gives it, and the Agent SDK's result is its own total.
      {
        path: `${CORE}sources/`,
        pathNot: [`${CORE}sources/$1/`, `${CORE}sources/claude-code/(?:charges|records|model-usage)\\.ts$`],
      },
    ),
    ...layers('adapters-claude', {
      host: [],
      prices: ['host'],
      interverse: ['host'],
      'claude-code': ['host', 'prices', 'interverse'],
      interkit: ['host', 'prices', 'interverse', 'claude-code'],
      outlets: ['host', 'interkit'],
    }),
    ...Object.entries(ABOVE).map(([name, above]) =>
      forbid(
        `${name}-imports-downwards`,
        { path: `^packages/${name}/src/` },
        { path: `^(?:packages|apps|@interkit)/(?:${above})(?:/|$)` },
      ),
    ),
    forbid(
      'through-entry-points-only',
      { path: '^((?:packages|apps)/[^/]+)/src/' },
      { dependencyTypes: ['local'], pathNot: '^$1/' },
    ),
    // Types and lazy imports count too.
    forbid('no-cycles', { path: SOURCE }, { circular: true }),
    forbid(
      'drivers-load-on-opening',
      { path: SOURCE },
      {
        path: '(?:^|/node_modules/)(?:better-sqlite3|pg)(?:/|$)',
        dependencyTypesNot: ['type-only', 'type-import', 'dynamic-import'],
      },
    ),
    forbid(
      'cli-leaves-databases-to-the-libraries',
      { path: '^apps/cli/src/' },
      { path: '(?:^|/node_modules/)(?:kysely|better-sqlite3|pg)(?:/|$)|stat-core/(?:dist/)?internal.sqlite' },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: '(?:^|/)(?:node_modules|dist)/',
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
}
