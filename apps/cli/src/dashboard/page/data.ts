import type { Dashboard } from '@interkit/adapters-claude'

export interface PageData extends Dashboard {
  demo: boolean
}
