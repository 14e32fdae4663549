// What the skimmer and its caller agree on. This file is both AssemblyScript and TypeScript.

/** A cell holds one value, in these 32-bit words. */
export const CELL_KIND = 0
/** Where the text or the members are, or a small whole number itself. */
export const CELL_START = 1
export const CELL_END = 2
/** How many two-byte escapes a text has. */
export const CELL_ESCAPES = 3
/** The next item of an array, or 0. */
export const CELL_NEXT = 4
export const CELL_WORDS = 5

export const KIND_ABSENT = 0
export const KIND_NULL = 1
export const KIND_TRUE = 2
export const KIND_FALSE = 3
export const KIND_INTEGER = 4
export const KIND_NUMBER = 5
export const KIND_TEXT = 6
/** A text with a `\uXXXX` escape. */
export const KIND_UNICODE_TEXT = 7
export const KIND_OBJECT = 8
export const KIND_ARRAY = 9

/** A field describes one wanted key, in these words. */
export const FIELD_NAME = 0
export const FIELD_NAME_LENGTH = 1
/** Its place among its object's cells. */
export const FIELD_INDEX = 2
export const FIELD_MEMBER_COUNT = 3
/** The next field in the same slot, or 0. */
export const FIELD_SAME_SLOT = 4
/** Where its last text was in the input. */
export const FIELD_LAST_START = 5
export const FIELD_LAST_END = 6
/** Its members, by the slot that a key's length and first byte give. */
export const FIELD_SLOTS = 7
export const SLOT_COUNT = 64
export const SLOT_LENGTH_FACTOR = 11
