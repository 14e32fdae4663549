import { CAPTURE_TOOL_HANDLERS } from '../../hooks/lists/capture-tool.ts'
import { beHook } from '../process.ts'

beHook(CAPTURE_TOOL_HANDLERS)
