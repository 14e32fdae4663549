const BLOCK_BYTES = 1000

/** A zstd frame whose blocks are stored as they are, since Node 20 cannot compress one. */
export function asZstd(text) {
  const bytes = Buffer.from(text)
  const parts = [Buffer.from('28b52ffd0038', 'hex')]
  for (let start = 0; start < bytes.length; start += BLOCK_BYTES) {
    const [header, block] = [Buffer.alloc(3), bytes.subarray(start, start + BLOCK_BYTES)]
    header.writeUIntLE((block.length << 3) | Number(start + BLOCK_BYTES >= bytes.length), 0, 3)
    parts.push(header, block)
  }
  return Buffer.concat(parts)
}
