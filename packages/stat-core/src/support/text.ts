/** As `1,234,567`. `Intl` would take a hook longer to start than all its work. */
export function withCommas(whole: number): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ',')
}

/** As `1 file` or `1,200 files`. */
export function counted(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? '' : 's'}`
}

/** `Number` alone would read an empty text as 0, and take `0x10`. */
export function isDecimal(text: string): boolean {
  return /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i.test(text)
}

/** Whether it compiles as a regular expression. */
export function isPattern(source: string): boolean {
  try {
    return Boolean(new RegExp(source))
  } catch {
    return false
  }
}

/** The last folder of a path from any system. */
export function folderOf(path: string): string {
  return path.split(/[\\/]/).findLast(Boolean) ?? path
}

/** What the ways to type a name have in common: `Max 5x`, `max_5x` and `max-5x` are all `max5x`. */
export function squeeze(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '')
}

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
