import { NUDGE_HANDLERS } from '../../hooks/lists/nudge.ts'
import { beHook } from '../process.ts'

beHook(NUDGE_HANDLERS)
