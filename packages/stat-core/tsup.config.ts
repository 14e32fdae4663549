import { library } from '../../tsup.shared.ts'

export default library(
  {
    index: 'src/index.ts',
    statistics: 'src/statistics/index.ts',
    'other-makers': 'src/pricing/other-makers.ts',
    journal: 'src/journal/index.ts',
    ledger: 'src/ledger/index.ts',
    interstat: 'src/interstat/index.ts',
    // Several, so that a package which needs one kind of plumbing loads no other.
    internal: 'src/internal/index.ts',
    'internal-files': 'src/internal/files.ts',
    'internal-measures': 'src/internal/measures.ts',
    'internal-sources': 'src/internal/sources.ts',
    'internal-sqlite': 'src/internal/sqlite.ts',
    'internal-statistics': 'src/internal/statistics.ts',
  },
  { 'scan-worker': 'src/ledger/scan/scan-worker.ts' },
)
