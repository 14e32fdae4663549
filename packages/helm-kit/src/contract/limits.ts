/** The sizes and times that a server keeps to. Past them, a request is refused and a snapshot is cut. */
export const LIMITS = {
  bodyBytes: 1_048_576,
  bodyDepth: 64,
  expressionLength: 4096,
  evaluationMs: 250,
  checks: 500,
  steps: 1_000_000,
  waitMs: 30_000,
  smokeMs: 30_000,
  faultMs: 3_600_000,
  queuedControls: 100,
  snapshotDepth: 32,
  snapshotValues: 100_000,
  snapshotCharacters: 2_000_000,
  collectionEntries: 20_000,
  stringLength: 10_000,
  changes: 1000,
} as const
