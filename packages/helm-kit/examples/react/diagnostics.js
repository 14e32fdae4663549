import { exposeDiagnostics } from '@interkit/helm-kit/browser'
import { z } from 'zod'
import { useTodos } from './store.js'

const store = useTodos.getState

exposeDiagnostics({
  state: store,
  ui: () => ({ status: document.querySelector('[role=status]')?.textContent }),
  controls: {
    add: {
      description: 'Add a todo',
      input: z.object({ title: z.string().min(1) }),
      run: ({ title }) => store().add(title),
    },
    toggle: {
      description: 'Tick or untick a todo',
      input: z.object({ id: z.int() }),
      run: ({ id }) => store().toggle(id),
    },
  },
  smoke: [
    {
      name: 'a tick is queued for the server',
      params: { control: 'toggle', input: { id: 1 } },
      expect: 'outbox[size(outbox) - 1].done == todos[id=1].done',
    },
  ],
})

import.meta.hot?.accept()
