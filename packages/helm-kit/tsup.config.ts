import { library } from '../../tsup.shared.ts'

export default library(
  {
    index: 'src/contract/index.ts',
    server: 'src/server/index.ts',
    client: 'src/client/index.ts',
    browser: 'src/browser/index.ts',
    vite: 'src/vite/index.ts',
    // Apart from the client, so that a hook can look for an app without loading HTTP or schemas.
    discover: 'src/client/discover.ts',
  },
  { 'browser-off': 'src/browser/off.ts' },
)
