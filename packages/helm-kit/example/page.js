import { SKUS, VIEWS } from './shop.js'

const STYLE = `
  body { font: 18px system-ui; max-width: 40rem; margin: 3rem auto; color: #222 }
  nav form { display: inline } table { width: 100% } td { padding: .5rem 0 } button, input { font: inherit }`

const ACTIONS = {
  '/add': (shop, form) => SKUS.includes(form.get('sku')) && shop.add(form.get('sku'), 1),
  '/checkout': (shop) => shop.checkout(),
  '/show': (shop, form) => VIEWS.includes(form.get('view')) && Object.assign(shop, { view: form.get('view') }),
}

/** The shop as people see it: a Fetch handler for one page and its forms. */
export function shopPage(shop) {
  return async (request) => {
    const { pathname, searchParams } = new URL(request.url)
    if (request.method !== 'POST' || !Object.hasOwn(ACTIONS, pathname)) {
      const html = render(shop, await shop.search.find(searchParams.get('q') ?? ''))
      return new Response(html, { headers: { 'content-type': 'text/html; charset=utf-8' } })
    }
    try {
      ACTIONS[pathname](shop, new URLSearchParams(await request.text()))
      return new Response(null, { status: 303, headers: { location: '/' } })
    } catch (error) {
      return new Response(error.message, { status: 409 })
    }
  }
}

function render({ view, catalogue, cart, orders }, found) {
  const product = (sku) => [
    catalogue[sku].name,
    dollars(catalogue[sku].cents),
    button('/add', `Add ${sku}`, 'sku', sku),
  ]
  const views = {
    catalogue: () => `<form><input name="q" placeholder="Search"></form>${table(found.map(product))}`,
    cart: () => `${table(cart.lines.map(({ id, quantity }) => [catalogue[id].name, `× ${quantity}`]))}
      <p id="total">Total: ${dollars(cart.total)}</p>${button('/checkout', 'Pay')}`,
    receipt: () => table(orders.map(({ id, total }) => [`Order ${id}`, dollars(total)])),
  }
  return `<!doctype html><title>Tea shop</title><style>${STYLE}</style>
    <h1>Tea shop</h1><nav>${VIEWS.map((name) => button('/show', name, 'view', name)).join(' ')}</nav>
    <h2>${view}</h2>${views[view]()}`
}

function button(action, label, name = '', value = '') {
  return `<form method="post" action="${action}"><button name="${name}" value="${value}">${label}</button></form>`
}

function table(rows) {
  return `<table>${rows.map((cells) => `<tr><td>${cells.join('<td>')}`).join('')}</table>`
}

function dollars(cents) {
  return `$${(cents / 100).toFixed(2)}`
}
