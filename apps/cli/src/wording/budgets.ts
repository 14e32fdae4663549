import type { Budget } from '@interkit/stat-core'

export function budgetName({ scope, only }: Pick<Budget, 'scope' | 'only'>): string {
  return only ? `${scope}, ${only.kind} ${only.name}` : scope
}
