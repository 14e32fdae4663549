import { beHook } from '../main.ts'

beHook()
