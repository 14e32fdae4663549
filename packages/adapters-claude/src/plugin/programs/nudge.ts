import { NUDGE_HANDLERS } from '../../hooks/lists/nudge.ts'
import { beHook } from '../main.ts'

beHook(NUDGE_HANDLERS)
