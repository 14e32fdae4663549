import * as layout from '../../../assembly/layout.ts'
import type { Shape } from './shape.ts'
import { SKIM_WASM_BASE64 } from './skim-binary.generated.ts'

/** Returns how many bytes of the arena it filled. */
type Skim = (start: number, end: number, field: number) => number

// Node's types leave WebAssembly to the DOM's, which would bring much else.
declare const WebAssembly: {
  Memory: new (limits: { initial: number }) => { buffer: ArrayBuffer }
  Module: new (binary: Uint8Array) => object
  Instance: new (module: object, imports: object) => { exports: { skim: Skim } }
}

const PAGE = 65_536

/** The compiled skimmer of `assembly/`, with a shape written into its memory. */
export class SkimModule {
  readonly bytes: Buffer
  readonly words: Int32Array
  readonly #skim: Skim
  readonly #root: number
  readonly #copiedFields: number[] = []
  #free = layout.FIELDS

  constructor(shape: Shape) {
    // The last page is for wide reads to spill into.
    const memory = new WebAssembly.Memory({ initial: layout.INPUT_END / PAGE + 1 })
    const module = new WebAssembly.Module(Buffer.from(SKIM_WASM_BASE64, 'base64'))
    this.#skim = new WebAssembly.Instance(module, { env: { memory } }).exports.skim
    this.bytes = Buffer.from(memory.buffer)
    this.words = new Int32Array(memory.buffer)
    this.bytes.write('0000-00-00T00:00:00.000Z9999-19-39T29:59:59.999Z', layout.TIME_BOUNDS)
    this.#root = this.#layOut(shape, '', 0)
  }

  /** Fills the cells with a batch of lines, and returns the arena. */
  skim(start: number, end: number): string {
    for (const field of this.#copiedFields) this.words[field + layout.FIELD_LAST_START] = 0
    return this.bytes.toString('latin1', layout.ARENA, layout.ARENA + this.#skim(start, end, this.#root))
  }

  #layOut({ members, text }: Shape, name: string, index: number): number {
    const { words } = this
    const address = this.#free
    const field = address / 4
    const nameAddress = address + (layout.FIELD_SLOTS + layout.SLOT_COUNT) * 4
    this.#free = nameAddress + Math.ceil(this.bytes.write(name, nameAddress) / 4) * 4
    words[field + layout.FIELD_NAME] = nameAddress
    words[field + layout.FIELD_NAME_LENGTH] = name.length
    words[field + layout.FIELD_INDEX] = index
    words[field + layout.FIELD_MEMBER_COUNT] = members.length
    words[field + layout.FIELD_TEXT] = text
    if (text === layout.TEXT_COPY) this.#copiedFields.push(field)

    members.forEach(([key, shape], memberIndex) => {
      const member = this.#layOut(shape, key, memberIndex)
      const slot = (key.length * layout.SLOT_LENGTH_FACTOR + key.charCodeAt(0)) % layout.SLOT_COUNT
      words[member / 4 + layout.FIELD_SAME_SLOT] = words[field + layout.FIELD_SLOTS + slot] ?? 0
      words[field + layout.FIELD_SLOTS + slot] = member
    })
    return address
  }
}
