import { CAPTURE_TOOL_HANDLERS } from '../../hooks/lists.ts'
import { beHook } from '../process.ts'

beHook(CAPTURE_TOOL_HANDLERS)
