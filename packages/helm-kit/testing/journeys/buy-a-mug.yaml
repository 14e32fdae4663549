name: Buy a mug
setup:
  - control: reset
steps:
  - name: Put two in the cart
    control: add
    input: { sku: mug, quantity: 2 }
    expect: cart.total == before.cart.total + 2400 && ui.active_view == 'cart'
    changes: [cart, stock.mug, ui.active_view, ui.panels]
  - name: Pay
    control: checkout
    expect: size(orders) == 1 && cart.items == 0
    changes: [cart, orders, ui.active_view, ui.panels]
