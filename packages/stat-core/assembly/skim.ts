// Finds the wanted fields of a line of JSON and writes where they are. It is AssemblyScript,
// compiled to WebAssembly for its vector instructions; the caller owns the memory.

import {
  CLOSE_ARRAY,
  CLOSE_OBJECT,
  COMMA,
  FAILED,
  FALS,
  LINE_FEED,
  MAX_DEPTH,
  NULL,
  OPEN_ARRAY,
  OPEN_OBJECT,
  QUOTE,
  shortEscapes,
  skipColon,
  skipDigits,
  skipScalar,
  skipSpace,
  skipString,
  skipValue,
  TRUE,
  unicodeEscapes,
  ZERO,
} from './grammar'
import * as layout from './layout'

const CELL_BYTES: usize = layout.CELL_WORDS * 4
const MAX_INTEGER_DIGITS: usize = 9
const MAX_REPEATED_TEXT: usize = 128

let free: usize = 0
let limit: usize = 0

/** Fills the cell at `cells` and those after it. Returns where the next line starts, or 0 if unsure. */
export function skim(start: usize, field: usize, cells: usize, cellsEnd: usize): usize {
  free = cells + CELL_BYTES
  limit = cellsEnd
  const end = read(skipSpace(start), field, cells, 0)
  if (end === FAILED) return FAILED
  const feed = skipSpace(end)
  return load<u8>(feed) === LINE_FEED ? feed + 1 : FAILED
}

function get(record: usize, word: i32): usize {
  return load<usize>(record + word * 4)
}

function set(record: usize, word: i32, value: usize): void {
  store<usize>(record + word * 4, value)
}

function read(start: usize, field: usize, cell: usize, depth: i32): usize {
  const first = load<u8>(start)
  if (first === QUOTE) return inline.always(readText(start + 1, field, cell))
  if (depth >= MAX_DEPTH) return FAILED
  if (first === OPEN_OBJECT) return readObject(start, field, cell, depth + 1)
  return first === OPEN_ARRAY ? readArray(start, field, cell, depth + 1) : readScalar(start, cell)
}

function readObject(start: usize, field: usize, cell: usize, depth: i32): usize {
  const members = free
  free += get(field, layout.FIELD_MEMBER_COUNT) * CELL_BYTES
  if (free > limit) return FAILED
  for (let member = members; member < free; member += CELL_BYTES) set(member, layout.CELL_KIND, layout.KIND_ABSENT)
  set(cell, layout.CELL_KIND, layout.KIND_OBJECT)
  set(cell, layout.CELL_START, members)

  let at = inline.always(skipSpace(start + 1))
  if (load<u8>(at) === CLOSE_OBJECT) return at + 1
  while (true) {
    const keyEnd = load<u8>(at) === QUOTE ? inline.always(skipString(at + 1)) : FAILED
    // An escaped key could spell a wanted one.
    if (keyEnd === FAILED || shortEscapes + unicodeEscapes > 0) return FAILED
    const member = inline.always(findMember(field, at + 1, keyEnd - at - 2))
    at = inline.always(skipColon(keyEnd))
    if (at === FAILED) return FAILED
    if (member === 0) at = inline.always(skipValue(at, depth))
    else at = inline.always(read(at, member, members + get(member, layout.FIELD_INDEX) * CELL_BYTES, depth))
    if (at === FAILED) return FAILED
    at = inline.always(skipSpace(at))
    if (load<u8>(at) !== COMMA) return load<u8>(at) === CLOSE_OBJECT ? at + 1 : FAILED
    at = inline.always(skipSpace(at + 1))
  }
}

function readArray(start: usize, field: usize, cell: usize, depth: i32): usize {
  set(cell, layout.CELL_KIND, layout.KIND_ARRAY)
  set(cell, layout.CELL_START, 0)
  let link = cell + layout.CELL_START * 4
  let at = skipSpace(start + 1)
  if (load<u8>(at) === CLOSE_ARRAY) return at + 1
  while (true) {
    const item = free
    free += CELL_BYTES
    if (free > limit) return FAILED
    store<usize>(link, item)
    link = item + layout.CELL_NEXT * 4
    store<usize>(link, 0)
    at = read(at, field, item, depth)
    if (at === FAILED) return FAILED
    at = skipSpace(at)
    if (load<u8>(at) !== COMMA) return load<u8>(at) === CLOSE_ARRAY ? at + 1 : FAILED
    at = skipSpace(at + 1)
  }
}

/** A text that repeats the field's last one points at that one, so the caller need not decode it again. */
function readText(start: usize, field: usize, cell: usize): usize {
  const after = inline.always(skipString(start))
  if (after === FAILED) return FAILED
  const length = after - 1 - start
  const last = get(field, layout.FIELD_LAST_START)
  const isAsLong = last !== 0 && get(field, layout.FIELD_LAST_END) - last === length
  const text = isAsLong && length <= MAX_REPEATED_TEXT && inline.always(isSame(last, start, length)) ? last : start
  set(field, layout.FIELD_LAST_START, text)
  set(field, layout.FIELD_LAST_END, text + length)
  set(cell, layout.CELL_KIND, unicodeEscapes > 0 ? layout.KIND_UNICODE_TEXT : layout.KIND_TEXT)
  set(cell, layout.CELL_START, text)
  set(cell, layout.CELL_END, text + length)
  set(cell, layout.CELL_ESCAPES, shortEscapes)
  return after
}

function readScalar(start: usize, cell: usize): usize {
  const end = skipScalar(start)
  if (end === FAILED) return FAILED
  const word = load<u32>(start)
  if (word === TRUE || word === FALS || word === NULL) {
    set(cell, layout.CELL_KIND, word === TRUE ? layout.KIND_TRUE : word === FALS ? layout.KIND_FALSE : layout.KIND_NULL)
  } else if (end - start <= MAX_INTEGER_DIGITS && skipDigits(start) === end) {
    let number: usize = 0
    for (let at = start; at < end; at++) number = number * 10 + load<u8>(at) - ZERO
    set(cell, layout.CELL_KIND, layout.KIND_INTEGER)
    set(cell, layout.CELL_START, number)
  } else {
    set(cell, layout.CELL_KIND, layout.KIND_NUMBER)
    set(cell, layout.CELL_START, start)
    set(cell, layout.CELL_END, end)
  }
  return end
}

function findMember(field: usize, key: usize, length: usize): usize {
  const slot = (<i32>length * layout.SLOT_LENGTH_FACTOR + load<u8>(key)) & (layout.SLOT_COUNT - 1)
  let member = get(field, layout.FIELD_SLOTS + slot)
  while (member !== 0) {
    const isAsLong = get(member, layout.FIELD_NAME_LENGTH) === length
    if (isAsLong && inline.always(isSame(get(member, layout.FIELD_NAME), key, length))) break
    member = get(member, layout.FIELD_SAME_SLOT)
  }
  return member
}

function isSame(a: usize, b: usize, length: usize): bool {
  for (let offset: usize = 0; offset < length; offset += 16) {
    const differences = i8x16.bitmask(i8x16.eq(v128.load(a + offset), v128.load(b + offset))) ^ 0xffff
    if (differences !== 0) return offset + ctz(differences) >= length
  }
  return true
}
