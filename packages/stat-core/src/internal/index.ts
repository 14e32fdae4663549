// For the other interkit packages, which pin this exact version. It is not public, and any release may change it.

export type { RequestShare, TracedRequest } from '../ledger/query/requests.ts'
export { priceDoubts } from '../pricing/doubts.ts'
export { MAKERS, makerOf } from '../pricing/makers.ts'
export { compareText, groupBy, sumOf } from '../support/collections.ts'
export { CREDENTIAL_SHAPES } from '../support/credentials.ts'
export { hasTooManyValues } from '../support/json.ts'
export { nearestName } from '../support/nearest.ts'
export { checkOptions } from '../support/options.ts'
export { HOW_TO_LEAVE_SANDBOX, howToAllowWriting, isSandboxed } from '../support/sandbox.ts'
export { counted, folderOf, isDecimal, isPattern, squeeze, withCommas } from '../support/text.ts'
export { createCalendar, DAY, formatDay, HOUR, intlZone, MINUTE } from '../time/calendar.ts'
export { resolveEdge, resolveWindow } from '../time/window.ts'
