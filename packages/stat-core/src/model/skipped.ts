/** Lines that were passed over, by reason. */
export interface SkippedLines {
  /** Not a JSON object. */
  broken: number
  /** A reply whose counts are missing, negative, fractional or absurdly large, or counts on an unknown type of line. */
  invalidUsage: number
  /** Over the limit on a line's size, or on the number of values in it. */
  tooLong: number
  /** Lines of a type that this version does not know, by type. */
  unknownTypes: Record<string, number>
}

const MAX_NAMED_TYPES = 32

export function noSkippedLines(): SkippedLines {
  return { broken: 0, invalidUsage: 0, tooLong: 0, unknownTypes: {} }
}

export function countUnknownType({ unknownTypes }: SkippedLines, type: string, lines = 1): void {
  const hasRoom = Object.hasOwn(unknownTypes, type) || Object.keys(unknownTypes).length < MAX_NAMED_TYPES
  const name = hasRoom && !(type in Object.prototype) ? type : '(other)'
  unknownTypes[name] = (unknownTypes[name] ?? 0) + lines
}

export function sumSkippedLines(parts: Iterable<SkippedLines>): SkippedLines {
  const sum = noSkippedLines()
  for (const part of parts) {
    sum.broken += part.broken
    sum.invalidUsage += part.invalidUsage
    sum.tooLong += part.tooLong
    for (const [type, lines] of Object.entries(part.unknownTypes)) countUnknownType(sum, type, lines)
  }
  return sum
}

/** Skipped lines that may have held usage. Unknown types are not among them. */
export function damagedLines({ broken, invalidUsage, tooLong }: SkippedLines): number {
  return broken + invalidUsage + tooLong
}
