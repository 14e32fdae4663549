import { keepLegacyCurrent } from '../../hooks/legacy.ts'
import { suggestJourneysOnCommit } from '../../hooks/nudges/commit.ts'
import { warnOfWorseHealth } from '../../hooks/nudges/health.ts'
import { suggestJsonOverScreenshot } from '../../hooks/nudges/screenshot.ts'
import { beHook } from '../main.ts'

beHook(warnOfWorseHealth, suggestJourneysOnCommit, suggestJsonOverScreenshot, keepLegacyCurrent)
