import { type BudgetReport, type Interkit, openInterkit, pushToTeam, readBudgets } from '@interkit/adapters-claude'
import { type HookHandler, runHook, TURN_HANDLERS } from '@interkit/adapters-claude/hooks'
import { importLegacy, type LegacyImport, queryLegacyCost } from '@interkit/adapters-claude/interverse'
import type { PushResult, UsageReport } from '@interkit/stat-core/ledger'
import type { TrackQueries } from '@interkit/track-core/store'
import { expectTypeOf } from 'vitest'

const interkit = await openInterkit({ env: process.env, db: true })
expectTypeOf(interkit.source).toEqualTypeOf<'machine' | 'team' | 'demo'>()
expectTypeOf(interkit.track).toEqualTypeOf<TrackQueries>()
expectTypeOf(await interkit.ledger.usage()).toEqualTypeOf<UsageReport>()
expectTypeOf(await readBudgets(interkit, { env: {} })).toEqualTypeOf<BudgetReport>()
expectTypeOf(await pushToTeam(interkit)).toEqualTypeOf<PushResult>()
// @ts-expect-error A database is a URL, or `true` for the configured one.
await openInterkit({ db: 5432 })

const greet: HookHandler = (input) => ({ tellUser: `Hello, ${input.sessionId}` })
expectTypeOf(await runHook([...TURN_HANDLERS, greet], '{}')).toBeString()
// @ts-expect-error A handler says whom its text is for.
await runHook([() => 'Hello'], '{}')

expectTypeOf(await importLegacy({ dryRun: true })).toEqualTypeOf<LegacyImport>()
// @ts-expect-error There is no such mode.
await queryLegacyCost(interkit, 'by-colour')

// A program may put one together from its parts, without the methods.
const { source, ledger, track, interstat, config, locations } = interkit
const assembled: Interkit = { source, ledger, track, interstat, config, locations }
expectTypeOf(await readBudgets(assembled)).toEqualTypeOf<BudgetReport>()
