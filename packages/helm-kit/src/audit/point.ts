/** One point of interhelm's review: P0 must hold, P1 should, and P2 is nice to have. */
export interface AuditPoint {
  priority: 'P0' | 'P1' | 'P2'
  name: string
  /** `unknown`: the probe could not tell. */
  status: 'pass' | 'fail' | 'unknown'
  evidence: string
  remedy?: string
}

/** `holds` is undefined where the probe could not tell. */
export function point(
  { remedy, ...subject }: Pick<Required<AuditPoint>, 'priority' | 'name' | 'remedy'>,
  holds: boolean | undefined,
  evidence: string,
): AuditPoint {
  if (holds === false) return { ...subject, status: 'fail', evidence, remedy }
  return { ...subject, status: holds ? 'pass' : 'unknown', evidence }
}
