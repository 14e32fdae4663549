import { TURN_HANDLERS } from '../../hooks/lists/turn.ts'
import { beHook } from '../process.ts'

beHook(TURN_HANDLERS)
