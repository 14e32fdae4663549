// What the skimmer and its caller agree on. This file is both AssemblyScript and TypeScript.

// The memory, in bytes. The first kilobyte stays zero, and the module's own data comes after it.
/** The lowest, then the highest byte that each place of a time may hold. */
export const TIME_BOUNDS = 0x800
export const FIELDS = 0x1000
export const CELLS = 0x20000
/** Short ASCII texts are copied here, so that the caller can decode them all at once. */
export const ARENA = 0x60000
export const INPUT = 0x80000
export const INPUT_END = 0x280000

/** A cell holds one value, in these 32-bit words. */
export const CELL_KIND = 0
/** Where the text or the members are, or a small whole number itself. */
export const CELL_START = 1
export const CELL_END = 2
/** For a text in the input: how many two-byte escapes it has. For a line: where the next starts. */
export const CELL_EXTRA = 3
/** The next item of an array or the next line, or 0. */
export const CELL_NEXT = 4
export const CELL_WORDS = 5

export const HAS_UNICODE_ESCAPE = 0x40000000

/** For a line, this means that it is broken or too unusual to vouch for. */
export const KIND_ABSENT = 0
export const KIND_NULL = 1
export const KIND_TRUE = 2
export const KIND_FALSE = 3
export const KIND_INTEGER = 4
export const KIND_NUMBER = 5
export const KIND_INPUT_TEXT = 6
export const KIND_ARENA_TEXT = 7
export const KIND_OBJECT = 8
export const KIND_ARRAY = 9
/** A time in the client's own spelling. The start is its date's digits, and the end its milliseconds into the day. */
export const KIND_TIME = 10

/** A field describes one wanted key, in these words. */
export const FIELD_NAME = 0
export const FIELD_NAME_LENGTH = 1
/** Its place among its object's cells. */
export const FIELD_INDEX = 2
export const FIELD_MEMBER_COUNT = 3
/** The next field in the same slot, or 0. */
export const FIELD_SAME_SLOT = 4
export const FIELD_TEXT = 5
/** Where its last text is in the arena. */
export const FIELD_LAST_START = 6
export const FIELD_LAST_END = 7
/** Its members, by the slot that a key's length and first byte give. */
export const FIELD_SLOTS = 8
export const SLOT_COUNT = 64
export const SLOT_LENGTH_FACTOR = 11

export const TEXT_LEAVE = 0
export const TEXT_COPY = 1
export const TEXT_TIME = 2
