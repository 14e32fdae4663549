// Steps over JSON, checking it exactly as JSON.parse would. Each function takes the address where its
// part starts and returns the address after it, or FAILED. No loop checks for the end of the input:
// a line feed is illegal everywhere, and every line ends in one.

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
const BACKSLASH: u8 = 0x5c
const LOWER_CASE: u8 = 0x20

// Four letters, as a little-endian word.
export const TRUE: u32 = 0x65757274
export const NULL: u32 = 0x6c6c756e
export const FALS: u32 = 0x736c6166

/** Of the last string: how many two-byte escapes it had, and how many of the form `\uXXXX`. */
export let shortEscapes: i32 = 0
export let unicodeEscapes: i32 = 0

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

/** Starts after the opening quote. Nearly all of a sync's bytes pass through here, sixteen at a time. */
export function skipString(start: usize): usize {
  let at = start
  shortEscapes = 0
  unicodeEscapes = 0
  while (true) {
    const bytes = v128.load(at)
    const quotes = v128.or(i8x16.eq(bytes, i8x16.splat(QUOTE)), i8x16.eq(bytes, i8x16.splat(BACKSLASH)))
    const stops = i8x16.bitmask(v128.or(quotes, i8x16.le_u(bytes, i8x16.splat(SPACE - 1))))
    if (stops === 0) {
      at += 16
      continue
    }
    at += ctz(stops)
    if (load<u8>(at) === QUOTE) return at + 1
    if (load<u8>(at) !== BACKSLASH) return FAILED
    if (inline.always(isShortEscape(load<u8>(at, 1)))) {
      shortEscapes++
      at += 2
    } else {
      if (!isUnicodeEscape(at)) return FAILED
      unicodeEscapes++
      at += 6
    }
  }
}

function isShortEscape(byte: u8): bool {
  // One of " \ / b f n r t, in a single comparison.
  const escapes = i8x16(0x22, 0x5c, 0x2f, 0x62, 0x66, 0x6e, 0x72, 0x74, 0x22, 0x22, 0x22, 0x22, 0x22, 0x22, 0x22, 0x22)
  return v128.any_true(i8x16.eq(escapes, i8x16.splat(byte)))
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
