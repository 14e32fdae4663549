import { create } from 'zustand'

const TITLES = [
  'Buy milk',
  'Water the plants',
  'Book the dentist',
  'Return the parcel',
  'Renew the passport',
  'Call the bank',
  'Fix the bike',
  'Sort the photos',
]

export const useTodos = create((set, get) => ({
  todos: TITLES.map((title, index) => ({ id: index + 1, title, done: false })),
  /** What is to be sent to the server. No screen shows it. */
  outbox: [],
  session: { accessToken: 'not-for-agents' },

  add(title) {
    const todo = { id: Math.max(0, ...get().todos.map(({ id }) => id)) + 1, title, done: false }
    set(({ todos, outbox }) => ({ todos: [...todos, todo], outbox: [...outbox, todo] }))
    return todo
  },
  toggle(id) {
    const todo = get().todos.find((todo) => todo.id === id)
    const toggled = { ...todo, done: !todo.done }
    // The bug: the screen gets the new todo and the outbox the old one, so the server never hears of the change.
    set(({ todos, outbox }) => ({
      todos: todos.map((other) => (other === todo ? toggled : other)),
      outbox: [...outbox, todo],
    }))
  },
  remove: (id) => set(({ todos }) => ({ todos: todos.filter((todo) => todo.id !== id) })),
}))
