import { DISPATCH_HANDLERS } from '../../hooks/lists/dispatch.ts'
import { beHook } from '../main.ts'

beHook(DISPATCH_HANDLERS)
