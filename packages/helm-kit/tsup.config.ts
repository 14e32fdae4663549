import { library } from '../../tsup.shared.ts'

export default library({ index: 'src/contract/index.ts', server: 'src/server/index.ts', client: 'src/client/index.ts' })
