export const CHECK_FAILED = 1
export const COULD_NOT_RUN = 2
