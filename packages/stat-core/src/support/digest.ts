/** A 52-bit fingerprint, to tell whether two texts are the same without keeping either. Not cryptographic. */
export function digest(text: string): number {
  let low = 0x811c9dc5
  let high = text.length
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193)
    high = Math.imul(high ^ (high >>> 13) ^ low, 0x5bd1e995)
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0)
}
