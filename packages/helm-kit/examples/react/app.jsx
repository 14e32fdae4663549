import { useTodos } from './store.js'

export function App() {
  const { todos, add, toggle, remove } = useTodos()
  return (
    <main>
      <h1>Todos</h1>
      <form action={(form) => add(form.get('title'))}>
        <input name="title" aria-label="New todo" required />
        <button type="submit">Add</button>
      </form>
      <ul>
        {todos.map(({ id, title, done }) => (
          <li key={id}>
            <label>
              <input type="checkbox" checked={done} onChange={() => toggle(id)} /> {title}
            </label>{' '}
            <button type="button" aria-label={`Remove ${title}`} onClick={() => remove(id)}>
              ×
            </button>
          </li>
        ))}
      </ul>
      <p role="status">{todos.filter(({ done }) => !done).length} left</p>
    </main>
  )
}
