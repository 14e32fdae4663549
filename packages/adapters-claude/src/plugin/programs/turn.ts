import { alertBudgets } from '../../hooks/budget-alerts.ts'
import { watchContext } from '../../hooks/context.ts'
import { keepLegacyCurrent } from '../../hooks/legacy.ts'
import { beHook } from '../main.ts'

beHook(watchContext, alertBudgets, keepLegacyCurrent)
