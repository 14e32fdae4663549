// Steps over JSON, checking it exactly as JSON.parse would. Each function takes the address where its
// part starts and returns the address after it, or FAILED. No loop checks for the end of the input:
// a line feed is illegal everywhere, and every line ends in one.

import { HAS_UNICODE_ESCAPE } from './layout'

export const FAILED: usize = 0
export const MAX_DEPTH: i32 = 48

export const LINE_FEED: u8 = 0x0a
export const QUOTE: u8 = 0x22
export const COMMA: u8 = 0x2c
export const ZERO: u8 = 0x30
export const OPEN_ARRAY: u8 = 0x5b
export const CLOSE_ARRAY: u8 = 0x5d
export const OPEN_OBJECT: u8 = 0x7b
export const CLOSE_OBJECT: u8 = 0x7d

const TAB: u8 = 0x09
const RETURN: u8 = 0x0d
const SPACE: u8 = 0x20
const PLUS: u8 = 0x2b
const MINUS: u8 = 0x2d
const DOT: u8 = 0x2e
const COLON: u8 = 0x3a
const LOWER_CASE: u8 = 0x20

// Four letters, as a little-endian word.
export const TRUE: u32 = 0x65757274
export const NULL: u32 = 0x6c6c756e
export const FALS: u32 = 0x736c6166

// Sixteen of each. V8 rebuilds a vector constant at every use, and loading one is cheaper.
const QUOTES = memory.data<u32>([0x22222222, 0x22222222, 0x22222222, 0x22222222], 16)
const BACKSLASHES = memory.data<u32>([0x5c5c5c5c, 0x5c5c5c5c, 0x5c5c5c5c, 0x5c5c5c5c], 16)
const LETTER_NS = memory.data<u32>([0x6e6e6e6e, 0x6e6e6e6e, 0x6e6e6e6e, 0x6e6e6e6e], 16)
const SPACES = memory.data<u32>([0x20202020, 0x20202020, 0x20202020, 0x20202020], 16)
const TWOS = memory.data<u32>([0x02020202, 0x02020202, 0x02020202, 0x02020202], 16)
const EVEN_BITS: u64 = ((<u64>0x55555555) << 32) | 0x55555555

/** How many two-byte escapes the last string had, with `HAS_UNICODE_ESCAPE` set if it had others. */
export let escapes: i32 = 0

export function skipSpace(start: usize): usize {
  let at = start
  let byte = load<u8>(at)
  while (byte <= SPACE && (byte === SPACE || byte === TAB || byte === RETURN)) byte = load<u8>(++at)
  return at
}

/** From the end of a key to the start of its value. */
export function skipColon(start: usize): usize {
  const at = inline.always(skipSpace(start))
  return load<u8>(at) === COLON ? inline.always(skipSpace(at + 1)) : FAILED
}

/** Starts after the opening quote. Most strings end within sixteen bytes and have no escape. */
export function skipString(start: usize): usize {
  const bytes = v128.load(start)
  const stops = v128.or(inline.always(equals(bytes, BACKSLASHES)), inline.always(isQuoteOrControl(bytes)))
  const at = start + ctz(i8x16.bitmask(stops) | 0x10000)
  escapes = 0
  return load<u8>(at) === QUOTE ? at + 1 : skipLongString(at)
}

/**
 * Nearly all of a sync's bytes pass through here, 32 at a time. Source code is thick with escapes,
 * so the common ones are checked by bit masks, without a branch that the processor would guess wrong.
 */
function skipLongString(start: usize): usize {
  let at = start
  let count = 0
  let carry: u64 = 0
  while (true) {
    const low = v128.load(at)
    const high = v128.load(at, 16)
    const lowBackslashes = inline.always(equals(low, BACKSLASHES))
    const highBackslashes = inline.always(equals(high, BACKSLASHES))
    const backslashes = inline.always(maskOf(lowBackslashes, highBackslashes)) & ~carry
    const ends = inline.always(maskOf(inline.always(isQuoteOrControl(low)), inline.always(isQuoteOrControl(high))))
    const common = inline.always(
      maskOf(inline.always(isCommonEscape(low, lowBackslashes)), inline.always(isCommonEscape(high, highBackslashes))),
    )

    // In a run of backslashes, every second byte is escaped. The addition carries through each run to find its parity.
    const follows = (backslashes << 1) | carry
    const escaped = (EVEN_BITS ^ (((backslashes & ~EVEN_BITS & ~follows) + backslashes) << 1)) & follows
    const stops = <u32>((ends & ~escaped) | (escaped & ~common))
    if (stops === 0) {
      count += popcnt(<u32>escaped)
      carry = escaped >> 32
      at += 32
      continue
    }

    const offset = ctz(stops)
    count += popcnt(<u32>escaped & (((<u32>1) << offset) - 1))
    at += offset
    if (((<u32>escaped >> offset) & 1) === 0) {
      escapes = count
      return load<u8>(at) === QUOTE ? at + 1 : FAILED
    }
    if (isRareEscape(load<u8>(at))) count++
    else if (isUnicodeEscape(at - 1)) count |= HAS_UNICODE_ESCAPE
    else return FAILED
    carry = 0
    at++
  }
}

function equals(bytes: v128, vector: usize): v128 {
  return i8x16.eq(bytes, v128.load(vector))
}

function maskOf(low: v128, high: v128): u64 {
  return <u64>(<u32>(i8x16.bitmask(low) | (i8x16.bitmask(high) << 16)))
}

// Flipping one bit moves the quote to just above the control characters, so that one comparison finds both.
function isQuoteOrControl(bytes: v128): v128 {
  return i8x16.le_u(v128.xor(bytes, v128.load(TWOS)), v128.load(SPACES))
}

function isCommonEscape(bytes: v128, backslashes: v128): v128 {
  return v128.or(backslashes, v128.or(inline.always(equals(bytes, QUOTES)), inline.always(equals(bytes, LETTER_NS))))
}

/** One of t r / b f. */
function isRareEscape(byte: u8): bool {
  return byte === 0x74 || byte === 0x72 || byte === 0x2f || byte === 0x62 || byte === 0x66
}

function isUnicodeEscape(backslash: usize): bool {
  for (let at = backslash + 2; at < backslash + 6; at++) {
    const letter = load<u8>(at) | LOWER_CASE
    if (!isDigit(load<u8>(at)) && (letter < 0x61 || letter > 0x66)) return false
  }
  return load<u8>(backslash, 1) === 0x75
}

function isDigit(byte: u8): bool {
  return (byte ^ ZERO) < 10
}

export function skipDigits(start: usize): usize {
  let at = start
  while (isDigit(load<u8>(at))) at++
  return at === start ? FAILED : at
}

export function skipScalar(start: usize): usize {
  const word = load<u32>(start)
  if (word === TRUE || word === NULL) return start + 4
  if (word === FALS) return load<u8>(start, 4) === 0x65 ? start + 5 : FAILED

  let at = load<u8>(start) === MINUS ? start + 1 : start
  at = load<u8>(at) === ZERO ? at + 1 : skipDigits(at)
  if (at !== FAILED && load<u8>(at) === DOT) at = skipDigits(at + 1)
  if (at !== FAILED && (load<u8>(at) | LOWER_CASE) === 0x65) {
    const sign = load<u8>(at, 1)
    at = skipDigits(sign === PLUS || sign === MINUS ? at + 2 : at + 1)
  }
  return at
}

export function skipValue(start: usize, depth: i32): usize {
  const first = load<u8>(start)
  if (first === QUOTE) return inline.always(skipString(start + 1))
  return first === OPEN_OBJECT || first === OPEN_ARRAY ? skipContainer(start, depth + 1) : skipScalar(start)
}

function skipContainer(start: usize, depth: i32): usize {
  if (depth > MAX_DEPTH) return FAILED
  const isObject = load<u8>(start) === OPEN_OBJECT
  const close = isObject ? CLOSE_OBJECT : CLOSE_ARRAY
  let at = inline.always(skipSpace(start + 1))
  if (load<u8>(at) === close) return at + 1
  while (true) {
    if (isObject) {
      at = load<u8>(at) === QUOTE ? inline.always(skipString(at + 1)) : FAILED
      if (at !== FAILED) at = inline.always(skipColon(at))
      if (at === FAILED) return FAILED
    }
    at = load<u8>(at) === QUOTE ? inline.always(skipString(at + 1)) : skipValue(at, depth)
    if (at === FAILED) return FAILED
    at = inline.always(skipSpace(at))
    if (load<u8>(at) !== COMMA) return load<u8>(at) === close ? at + 1 : FAILED
    at = inline.always(skipSpace(at + 1))
  }
}
