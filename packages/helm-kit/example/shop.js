import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { Worker } from 'node:worker_threads'

const CATALOGUE = {
  tea: { name: 'Green tea', cents: 450 },
  mug: { name: 'Stoneware mug', cents: 1200 },
  pot: { name: 'Iron teapot', cents: 3900 },
}
const INITIAL_STOCK = 500

export const SKUS = Object.keys(CATALOGUE)
export const VIEWS = ['catalogue', 'cart', 'receipt']

/**
 * A tea shop with three subsystems: inventory, payments, and a search that runs in a worker.
 * With `bug`, the total ignores quantities. `flake` is the share of payments that are lost, decided by `seed`.
 */
export function createShop({ bug = false, flake = 0, seed = 1 } = {}) {
  const random = seededRandom(seed)
  return {
    ...initialState(),
    catalogue: CATALOGUE,
    inventory: { stale: false },
    payments: { reachable: true, apiKey: 'example-key-that-diagnostics-hide' },
    search: startSearch(),

    get cart() {
      const sum = (amount) => this.lines.reduce((total, line) => total + amount(line), 0)
      return {
        lines: this.lines,
        items: sum(({ quantity }) => quantity),
        total: sum(({ id, quantity }) => CATALOGUE[id].cents * (bug ? 1 : quantity)),
      }
    },

    add(sku, quantity) {
      if (this.stock[sku] < quantity) throw new Error(`Only ${this.stock[sku]} of ${sku} are left`)
      this.stock[sku] -= quantity
      const line = this.lines.find(({ id }) => id === sku)
      if (line) line.quantity += quantity
      else this.lines.push({ id: sku, quantity })
      this.view = 'cart'
    },

    checkout() {
      if (this.lines.length === 0) throw new Error('The cart is empty')
      if (!this.payments.reachable || random() < flake) return { paid: false }
      this.orders.push({ id: this.orders.length + 1, total: this.cart.total })
      this.lines = []
      this.view = 'receipt'
      return { paid: true }
    },

    reset() {
      Object.assign(this, initialState())
      if (!this.search.isAlive) this.search = startSearch()
    },
  }
}

function initialState() {
  const stock = Object.fromEntries(SKUS.map((sku) => [sku, INITIAL_STOCK]))
  return { day: 0, view: 'catalogue', lines: [], orders: [], stock }
}

function startSearch() {
  const worker = new Worker(new URL('./search-worker.js', import.meta.url), { workerData: CATALOGUE })
  const search = {
    isAlive: true,
    stop: () => worker.terminate(),
    /** Without the worker, the shop still sells: a search then lists everything. */
    async find(text) {
      if (!search.isAlive) return SKUS
      const { port1, port2 } = new MessageChannel()
      worker.postMessage({ text, reply: port2 }, [port2])
      const [skus] = await once(port1, 'message')
      port1.close()
      return skus
    },
  }
  worker.on('exit', () => {
    search.isAlive = false
  })
  return search
}

/** A counter, scrambled, so that neighbouring seeds give unrelated sequences. */
function seededRandom(seed) {
  let draws = 0
  return () => createHash('sha256').update(`${seed}:${draws++}`).digest().readUInt32BE() / 2 ** 32
}
