import { DISPATCH_HANDLERS } from '../../hooks/lists.ts'
import { beHook } from '../process.ts'

beHook(DISPATCH_HANDLERS)
