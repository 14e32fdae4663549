import { startFirstSync } from '../../hooks/background.ts'
import { openContext, watchContext } from '../../hooks/context.ts'
import { offerCli, summariseMetrics } from '../../hooks/greeting.ts'
import { openIntercoreSession } from '../../hooks/intercore.ts'
import { beHook } from '../main.ts'

beHook(openContext, watchContext, summariseMetrics, offerCli, startFirstSync, openIntercoreSession)
