const SCRATCH_BYTES = 64 * 1024

let scratch: Uint8Array | undefined

/** The size of a text as UTF-8, without keeping the bytes. */
export function utf8Length(text: string): number {
  scratch ??= new Uint8Array(SCRATCH_BYTES)
  const encoder = new TextEncoder()
  let bytes = 0
  for (let start = 0; start < text.length; ) {
    const { read, written } = encoder.encodeInto(text.slice(start), scratch)
    start += read
    bytes += written
  }
  return bytes
}
