import { alertBudgets } from '../../hooks/budget-alerts.ts'
import { watchContext } from '../../hooks/context.ts'
import { beHook } from '../main.ts'

beHook(watchContext, alertBudgets)
