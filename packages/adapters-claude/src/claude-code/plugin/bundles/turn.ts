import { TURN_HANDLERS } from '../../hooks/lists.ts'
import { beHook } from '../process.ts'

beHook(TURN_HANDLERS)
