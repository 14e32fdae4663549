// `npm run bench -- [suite] [its arguments]`. Without a suite's name, the ledger is measured.

const SUITES = ['ledger', 'codex', 'track', 'replies', 'verdicts', 'diagnostics', 'page', 'dashboard', 'hooks', 'team']

const suite = SUITES.includes(process.argv[2]) ? process.argv.splice(2, 1)[0] : 'ledger'
await import(`./${suite}.js`)
