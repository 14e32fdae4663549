import { createDiagnostics } from '@interkit/helm-kit/server'
import * as v from 'valibot'
import { SKUS, VIEWS } from './shop.js'

const Count = v.pipe(v.number(), v.integer(), v.minValue(1))

const SMOKE = [
  { name: 'every subsystem is healthy', type: 'health', expect: "all_subsystems('healthy')" },
  { name: 'a view is showing', type: 'ui_state', expect: 'active_view != null' },
  { name: 'days pass', type: 'diff', params: { steps: 3 }, expect: 'day == before.day + 3' },
  {
    name: 'adding charges for each item',
    params: { control: 'add', input: { sku: 'tea', quantity: 2 } },
    variants: [
      { sku: 'mug', quantity: 1 },
      { sku: 'pot', quantity: 3 },
    ],
    expect: 'cart.total == before.cart.total + catalogue[input.sku].cents * input.quantity',
  },
  {
    name: 'checkout places an order',
    depends_on_order: true,
    when: 'cart.items > 0',
    params: { control: 'checkout' },
    expect: "size(orders) == size(before.orders) + 1 && cart.items == 0 && ui.active_view == 'receipt'",
  },
]

/** Everything that the shop adds for agents. */
export function shopDiagnostics(shop) {
  const statusOf = (isWell) => (isWell ? 'healthy' : 'degraded')
  const toggle = (target, key, whileInjected) => ({
    inject: () => Object.assign(target, { [key]: whileInjected }),
    clear: () => Object.assign(target, { [key]: !whileInjected }),
  })

  return createDiagnostics({
    state: () => {
      const { day, cart, orders, stock, catalogue, payments } = shop
      return { day, cart, orders, stock, catalogue, payments }
    },
    ui: () => ({
      active_view: shop.view,
      panels: Object.fromEntries(VIEWS.map((view) => [view, { visible: view === shop.view }])),
      selections: {},
      form_values: {},
      modal: null,
    }),
    health: {
      inventory: () => {
        const lowest = Math.min(...Object.values(shop.stock))
        return { status: statusOf(lowest > 0 && !shop.inventory.stale), details: { lowest_stock: lowest } }
      },
      payments: () => ({ status: statusOf(shop.payments.reachable), details: { orders: shop.orders.length } }),
      search: () => ({ status: statusOf(shop.search.isAlive), details: { workers: Number(shop.search.isAlive) } }),
    },
    controls: {
      add: {
        description: 'Put a product in the cart',
        input: v.object({ sku: v.picklist(SKUS), quantity: v.optional(Count, 1) }),
        run: ({ sku, quantity }) => shop.add(sku, quantity),
      },
      checkout: { description: 'Pay for the cart', run: () => shop.checkout() },
      show: {
        description: 'Go to a view',
        input: v.object({ view: v.picklist(VIEWS) }),
        run: ({ view }) => {
          shop.view = view
        },
      },
      step: {
        description: 'Let days pass',
        input: v.object({ count: Count }),
        run: ({ count }) => {
          shop.day += count
        },
      },
      reset: { description: 'Start afresh', run: () => shop.reset() },
      kill_search: { description: 'End the search worker', run: () => shop.search.stop() },
    },
    smoke: SMOKE,
    faults: {
      payments_down: {
        description: 'The gateway does not answer',
        subsystem: 'payments',
        ...toggle(shop.payments, 'reachable', false),
      },
      inventory_stale: {
        description: 'Stock counts lag behind',
        subsystem: 'inventory',
        ...toggle(shop.inventory, 'stale', true),
      },
    },
  })
}
