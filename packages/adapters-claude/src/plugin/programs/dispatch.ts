import { alertBudgets } from '../../hooks/budget-alerts.ts'
import { watchContext } from '../../hooks/context.ts'
import { keepLegacyCurrent } from '../../hooks/legacy.ts'
import { journalToolCall } from '../../hooks/tool-call.ts'
import { beHook } from '../main.ts'

beHook(journalToolCall, watchContext, alertBudgets, keepLegacyCurrent)
