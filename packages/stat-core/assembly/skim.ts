// Finds the wanted fields of lines of JSON and writes where they are. It is AssemblyScript,
// compiled to WebAssembly for its vector instructions; the caller owns the memory.

import {
  CLOSE_ARRAY,
  CLOSE_OBJECT,
  COMMA,
  escapes,
  FAILED,
  FALS,
  LINE_FEED,
  MAX_DEPTH,
  NULL,
  OPEN_ARRAY,
  OPEN_OBJECT,
  QUOTE,
  skipColon,
  skipDigits,
  skipScalar,
  skipSpace,
  skipString,
  skipValue,
  TRUE,
  ZERO,
} from './grammar'
import * as layout from './layout'

const CELL_BYTES: usize = layout.CELL_WORDS * 4
const MAX_INTEGER_DIGITS: usize = 9
const TIME_LENGTH: i32 = 24
const MAX_COPIED_TEXT: usize = 512
/** A batch ends when less than this is left for the cells or the texts of one more line. */
const RESERVE: usize = 0x8000

let free: usize = 0
let arena: usize = 0

/** Skims lines from `start`, until `end` or until its space runs low. Returns how much of the arena it used. */
export function skim(start: usize, end: usize, field: usize): usize {
  free = layout.CELLS
  arena = layout.ARENA
  let at = start
  while (true) {
    const line = free
    free += CELL_BYTES
    const after = read(skipSpace(at), field, line, 0)
    const feed = after === FAILED ? FAILED : skipSpace(after)
    if (feed !== FAILED && load<u8>(feed) === LINE_FEED) {
      at = feed + 1
    } else {
      set(line, layout.CELL_KIND, layout.KIND_ABSENT)
      while (load<u8>(at++) !== LINE_FEED) {}
    }
    const isLast = at >= end || free + RESERVE > <usize>layout.ARENA || arena + RESERVE > <usize>layout.INPUT
    set(line, layout.CELL_EXTRA, at)
    set(line, layout.CELL_NEXT, isLast ? 0 : free)
    if (isLast) return arena - layout.ARENA
  }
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
  if (free > <usize>layout.ARENA) return FAILED
  for (let member = members; member < free; member += CELL_BYTES) set(member, layout.CELL_KIND, layout.KIND_ABSENT)
  set(cell, layout.CELL_KIND, layout.KIND_OBJECT)
  set(cell, layout.CELL_START, members)

  let at = inline.always(skipSpace(start + 1))
  if (load<u8>(at) === CLOSE_OBJECT) return at + 1
  while (true) {
    const keyEnd = load<u8>(at) === QUOTE ? inline.always(skipString(at + 1)) : FAILED
    // An escaped key could spell a wanted one.
    if (keyEnd === FAILED || escapes !== 0) return FAILED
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
    if (free > <usize>layout.ARENA) return FAILED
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

function readText(start: usize, field: usize, cell: usize): usize {
  const after = inline.always(skipString(start))
  if (after === FAILED) return FAILED
  const length = after - 1 - start
  const wanted = <i32>get(field, layout.FIELD_TEXT)
  if (wanted === layout.TEXT_COPY && escapes === 0 && copyText(start, length, field, cell)) return after
  if (wanted === layout.TEXT_TIME && <i32>length === TIME_LENGTH && readTime(start, cell)) return after
  set(cell, layout.CELL_KIND, layout.KIND_INPUT_TEXT)
  set(cell, layout.CELL_START, start)
  set(cell, layout.CELL_END, start + length)
  set(cell, layout.CELL_EXTRA, escapes)
  return after
}

/** A text that repeats the field's last one points at that one, so the caller can use the same string again. */
function copyText(start: usize, length: usize, field: usize, cell: usize): bool {
  if (length > MAX_COPIED_TEXT || arena + length + 16 > <usize>layout.INPUT) return false
  let text = get(field, layout.FIELD_LAST_START)
  const isAsLong = text !== 0 && get(field, layout.FIELD_LAST_END) - text === length
  if (!isAsLong || !inline.always(isSame(text, start, length))) {
    for (let offset: usize = 0; offset < length; offset += 16) {
      const bytes = v128.load(start + offset)
      if (i8x16.bitmask(bytes) !== 0 && offset + ctz(i8x16.bitmask(bytes)) < length) return false
      v128.store(arena + offset, bytes)
    }
    text = arena
    // One more, so that an empty text has an address of its own.
    arena += length + 1
    set(field, layout.FIELD_LAST_START, text)
    set(field, layout.FIELD_LAST_END, text + length)
  }
  set(cell, layout.CELL_KIND, layout.KIND_ARENA_TEXT)
  set(cell, layout.CELL_START, text)
  set(cell, layout.CELL_END, text + length)
  return true
}

/** Every line has a time, and making a string of each would cost more than the rest of most lines. */
function readTime(text: usize, cell: usize): bool {
  if (
    !isBetween(text, layout.TIME_BOUNDS, layout.TIME_BOUNDS + TIME_LENGTH) ||
    !isBetween(text + 8, layout.TIME_BOUNDS + 8, layout.TIME_BOUNDS + TIME_LENGTH + 8)
  )
    return false
  const hours = twoDigits(text + 11)
  const seconds = (hours * 60 + twoDigits(text + 14)) * 60 + twoDigits(text + 17)
  const date = ((twoDigits(text) * 100 + twoDigits(text + 2)) * 100 + twoDigits(text + 5)) * 100 + twoDigits(text + 8)
  set(cell, layout.CELL_KIND, layout.KIND_TIME)
  set(cell, layout.CELL_START, date)
  set(cell, layout.CELL_END, seconds * 1000 + twoDigits(text + 20) * 10 + load<u8>(text + 22) - ZERO)
  return hours < 24
}

/** Whether each of sixteen bytes lies between its two bounds. */
function isBetween(text: usize, low: usize, high: usize): bool {
  const bytes = v128.load(text)
  return i8x16.all_true(v128.and(i8x16.ge_u(bytes, v128.load(low)), i8x16.le_u(bytes, v128.load(high))))
}

function twoDigits(at: usize): usize {
  return (<usize>load<u8>(at) - ZERO) * 10 + load<u8>(at, 1) - ZERO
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
