import { TURN_HANDLERS } from '../../hooks/lists/turn.ts'
import { beHook } from '../main.ts'

beHook(TURN_HANDLERS)
