import { library } from '../../tsup.shared.ts'

export default library({ index: 'src/index.ts', store: 'src/store/index.ts' })
