import { SESSION_END_HANDLERS } from '../../hooks/lists.ts'
import { beHook } from '../process.ts'

beHook(SESSION_END_HANDLERS)
