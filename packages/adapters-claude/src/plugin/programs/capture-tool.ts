import { journalToolCall } from '../../hooks/tool-call.ts'
import { beHook } from '../main.ts'

beHook(journalToolCall)
