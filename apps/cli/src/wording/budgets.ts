import type { Budget } from '@interkit/stat-core'

export function budgetName({ scope, only }: Budget): string {
  return only ? `${scope}, ${only.kind} ${only.name}` : scope
}
