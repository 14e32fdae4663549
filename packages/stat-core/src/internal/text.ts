// For the other interkit packages, which pin this exact version. It is not public, and any release may change it.

export { CREDENTIAL_SHAPES } from '../support/credentials.ts'
export { hasTooManyValues } from '../support/json-values.ts'
export { counted, isDecimal, withCommas } from '../support/numbers.ts'
export { folderOf } from '../support/paths.ts'
export { squeeze } from '../support/spelling.ts'
