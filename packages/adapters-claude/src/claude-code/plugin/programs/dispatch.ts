import { DISPATCH_HANDLERS } from '../../hooks/lists/dispatch.ts'
import { beHook } from '../process.ts'

beHook(DISPATCH_HANDLERS)
