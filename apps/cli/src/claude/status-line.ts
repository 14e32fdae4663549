import { printStatusLine } from '@interkit/adapters-claude/hooks'

await printStatusLine()
