// Node has zstd only from 22.15 on, hence the library.

import { closeSync, openSync, readSync } from 'node:fs'
import { StringDecoder } from 'node:string_decoder'
import { Decompress } from 'fzstd'
import { InterkitError } from '../../support/error.ts'

/** A compressed piece is small, because it may grow thirty thousandfold. */
const PIECE_BYTES = { plain: 256 * 1024, compressed: 4 * 1024 }
const MAX_LINE_LENGTH = 64 * 1024 * 1024

/** Reads no more of the file than is asked for. */
export function* linesOf(path: string, isCompressed: boolean): Iterable<string> {
  const decoder = new StringDecoder()
  const pieces = isCompressed ? decompressed(piecesOf(path, PIECE_BYTES.compressed)) : piecesOf(path, PIECE_BYTES.plain)
  let rest = ''
  for (const piece of pieces) {
    const lines = decoder.write(piece).split('\n')
    lines[0] = rest + lines[0]
    rest = lines.pop() ?? ''
    if (rest.length > MAX_LINE_LENGTH) throw new InterkitError('INVALID_INPUT', 'it has a line of over 64 MB')
    yield* lines
  }
  yield rest
}

function* piecesOf(path: string, size: number): Iterable<Uint8Array> {
  const descriptor = openSync(path, 'r')
  try {
    for (;;) {
      const piece = new Uint8Array(size)
      const length = readSync(descriptor, piece)
      if (length === 0) return
      yield piece.subarray(0, length)
    }
  } finally {
    closeSync(descriptor)
  }
}

function* decompressed(pieces: Iterable<Uint8Array>): Iterable<Uint8Array> {
  const ready: Uint8Array[] = []
  const stream = new Decompress((piece) => ready.push(piece))
  const push = (piece: Uint8Array, isLast: boolean) => {
    try {
      stream.push(piece, isLast)
    } catch (cause) {
      throw new InterkitError('INVALID_INPUT', 'not a whole zstd file', { cause })
    }
    return ready.splice(0)
  }
  for (const piece of pieces) yield* push(piece, false)
  yield* push(new Uint8Array(), true)
}
