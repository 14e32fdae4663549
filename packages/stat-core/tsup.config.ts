import { library } from '../../tsup.shared.ts'

export default library(
  {
    index: 'src/index.ts',
    statistics: 'src/statistics/index.ts',
    journal: 'src/journal/index.ts',
    ledger: 'src/ledger/index.ts',
    interstat: 'src/interstat/index.ts',
  },
  { 'scan-worker': 'src/ledger/scan/scan-worker.ts' },
)
