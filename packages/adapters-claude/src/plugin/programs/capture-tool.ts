import { CAPTURE_TOOL_HANDLERS } from '../../hooks/lists/capture-tool.ts'
import { beHook } from '../main.ts'

beHook(CAPTURE_TOOL_HANDLERS)
