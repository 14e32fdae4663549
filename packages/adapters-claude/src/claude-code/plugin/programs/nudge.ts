import { NUDGE_HANDLERS } from '../../hooks/nudges/list.ts'
import { beHook } from '../process.ts'

beHook(NUDGE_HANDLERS)
