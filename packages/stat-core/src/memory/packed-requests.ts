import type { RequestFact } from '../model/facts.ts'
import type { Sighting } from '../model/merge.ts'
import { modesOf, QUANTITY_KEYS, readModes } from '../model/tokens.ts'
import { getOrAdd } from '../support/collections.ts'
import { digest } from '../support/digest.ts'

/** What is packed of a request. `row` is a number of the caller's. */
export interface PackedRequest extends Sighting {
  charges: RequestFact['charges']
  row: number
}

/** A line for each request, and once what many of them share. Plain JSON, and quick to parse at any length. */
export interface PackedState {
  lines: string
  labels: string[]
}

type Label = [
  request: Pick<PackedRequest, 'kind' | 'owner' | 'complete' | 'requestedModel' | 'branch' | 'skill' | 'row'>,
  models: [model: string, modes: number][],
]

const RADIX = 36
/** Up to this many, searching the text is quicker than making a table of it. */
const FEW_SEARCHES = 100

/** Requests by key, each as `;<key's fingerprint> <label> <times> <quantities>`. A line is decoded only when asked for. */
export class PackedRequests {
  #lines: string
  #table: Map<string, string> | null = null
  #searches = 0
  readonly #labels: string[]
  readonly #labelNumbers: Map<string, number>

  constructor({ lines, labels }: PackedState = { lines: '', labels: [] }) {
    this.#lines = lines
    this.#labels = labels
    this.#labelNumbers = new Map(labels.map((label, index) => [label, index]))
  }

  get state(): PackedState {
    return { lines: this.#table ? [...this.#table.values()].join('') : this.#lines, labels: this.#labels }
  }

  get(key: string): PackedRequest | undefined {
    const line = this.#find(headOf(key))
    if (line === undefined) return undefined
    const numbers = line
      .split(' ')
      .slice(1)
      .map((digits) => Number.parseInt(digits, RADIX))
    const next = () => numbers.shift() as number
    const [request, models]: Label = JSON.parse(this.#labels[next()] as string)
    const at = request.owner.openedAt + next()
    const startedAt = at - next()
    const charges = models.map(([model, modes]) => ({
      model,
      ...readModes(modes),
      ...Object.fromEntries(QUANTITY_KEYS.map((quantity) => [quantity, next()])),
    }))
    return { ...request, key, at, startedAt, charges: charges as PackedRequest['charges'] }
  }

  /** Its key must be free. */
  add({ key, at, startedAt, charges, kind, owner, complete, requestedModel, branch, skill, row }: PackedRequest): void {
    const label: Label = [
      { kind, owner, complete, requestedModel, branch, skill, row },
      charges.map((charge) => [charge.model, modesOf(charge)]),
    ]
    const text = JSON.stringify(label)
    const numbers = [
      getOrAdd(this.#labelNumbers, text, () => this.#labels.push(text) - 1),
      at - owner.openedAt,
      at - startedAt,
      ...charges.flatMap((charge) => QUANTITY_KEYS.map((quantity) => charge[quantity])),
    ]
    const head = headOf(key)
    const line = head + numbers.map((number) => number.toString(RADIX)).join(' ')
    if (this.#table) this.#table.set(head, line)
    else this.#lines += line
  }

  delete(key: string): void {
    const head = headOf(key)
    const line = this.#find(head)
    if (this.#table) this.#table.delete(head)
    else if (line !== undefined) this.#lines = this.#lines.replace(line, '')
  }

  #find(head: string): string | undefined {
    if (++this.#searches > FEW_SEARCHES)
      this.#table ??= new Map(this.#lines.match(/;[^;]+/g)?.map((line) => [line.slice(0, line.indexOf(' ') + 1), line]))
    if (this.#table) return this.#table.get(head)
    const start = this.#lines.indexOf(head)
    if (start < 0) return undefined
    const end = this.#lines.indexOf(';', start + 1)
    return this.#lines.slice(start, end < 0 ? undefined : end)
  }
}

function headOf(key: string): string {
  return `;${digest(key).toString(RADIX)} `
}
