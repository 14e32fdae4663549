// 52-bit fingerprints, to tell whether two things are the same without keeping either. Not cryptographic.

const FNV_OFFSET = 0x811c9dc5
const FNV_PRIME = 0x01000193
const MIX = 0x5bd1e995

// Texts come in so many inner forms that looking the method up on each takes ten times as long as calling it.
const { charCodeAt } = String.prototype

export function digest(text: string, seed = 0): number {
  let low = FNV_OFFSET ^ seed
  const { length } = text
  let high = length
  for (let index = 0; index < length; index++) {
    low = Math.imul(low ^ charCodeAt.call(text, index), FNV_PRIME)
    high = Math.imul(high ^ (high >>> 13) ^ low, MIX)
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0)
}

const bits = new DataView(new ArrayBuffer(8))

export function digestNumbers(...numbers: number[]): number {
  let low = FNV_OFFSET
  let high = 0
  for (const number of numbers) {
    bits.setFloat64(0, number)
    for (let offset = 0; offset < 8; offset += 2) {
      low = Math.imul(low ^ bits.getUint16(offset), FNV_PRIME)
      high = Math.imul(high ^ (high >>> 13) ^ low, MIX)
    }
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0)
}
