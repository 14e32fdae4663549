import { openContext, watchContext } from '../../hooks/context.ts'
import { offerCli, summariseMetrics } from '../../hooks/greeting.ts'
import { startFirstSync } from '../../hooks/sync.ts'
import { beHook } from '../main.ts'

beHook(openContext, watchContext, summariseMetrics, offerCli, startFirstSync)
