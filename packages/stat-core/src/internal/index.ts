// For the other interkit packages, which pin this exact version. It is not public, and any release may change it.

export { checkOptions } from '../support/options.ts'
