import { quantile } from './quantile.ts'

/** A high quantile of a known number of values, exactly as `quantile` gives it. It holds only those from there up. */
export class Highest {
  /** The least of them comes first, and each is below the two at twice its place. */
  readonly #heap: number[]
  readonly #place: number

  constructor(count: number, q: number) {
    this.#place = (count - 1) * q
    this.#heap = new Array(count === 0 ? 0 : count - Math.floor(this.#place)).fill(Number.NEGATIVE_INFINITY)
  }

  add(value: number): void {
    const heap = this.#heap
    if (value <= (heap[0] as number)) return
    let place = 0
    for (let child = 1; child < heap.length; child = 2 * place + 1) {
      if (child + 1 < heap.length && (heap[child + 1] as number) < (heap[child] as number)) child++
      if ((heap[child] as number) >= value) break
      heap[place] = heap[child] as number
      place = child
    }
    heap[place] = value
  }

  /** Once every value is in. */
  quantile(): number | null {
    const leastTwo = this.#heap
      .slice(0, 3)
      .sort((a, b) => a - b)
      .slice(0, 2)
    return quantile(leastTwo, this.#place - Math.floor(this.#place))
  }
}
