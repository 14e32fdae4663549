/**
 * Credentials that are known by their own shape, with no name before them. Each pattern starts at a fixed word or a
 * word's edge, and no two repeats overlap, so that none backtracks far.
 */
export const CREDENTIAL_SHAPES: readonly RegExp[] = [
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\s\S]*/,
  /(?<=:\/\/[^\s:/@]{0,128}:)[^\s/]+(?=@)/,
  // One word can hold many dashes, so a token after one is followed only so far.
  /(?:(?<![\w-])eyJ[\w-]{8,}|\beyJ[\w-]{8,200})\.[\w-]{8,}[\w.-]*/,
  /\b(?:sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|npm_|hf_|AIza)[\w-]{16,}/,
  /\bA[KS]IA[A-Z\d]{16}\b/,
]

/** Those of the shapes that hold no space or colon have one of these. */
export const CREDENTIAL_STARTS = /eyJ|AIza|A[KS]IA|(?:[sr]k|gh[pousr]|_pat|lpat|xox[abeprs]|npm|hf)[-_]/
