import { createContext, Script } from 'node:vm'
import { InterkitError } from '@interkit/stat-core'
import { Environment } from '@marcbachmann/cel-js'
import type { HealthReply } from '../contract/health.ts'
import { LIMITS } from '../contract/limits.ts'

const ARITHMETIC: Record<string, (left: number, right: number) => number> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
  '%': (left, right) => left % right,
}

let base: Environment | undefined
let runner: { script: Script; context: { work?: () => unknown } } | undefined

/** CEL with interhelm's `all_subsystems`, and arithmetic that mixes JSON's doubles with whole literals. */
export function celEnvironment(health?: HealthReply): Environment {
  base ??= createBase()
  return base
    .clone()
    .registerFunction('all_subsystems(string): bool', (wanted: string) =>
      Object.values(health?.subsystems ?? {}).every(({ status }) => status === wanted),
    )
}

function createBase(): Environment {
  const environment = new Environment({
    unlistedVariablesAreDyn: true,
    homogeneousAggregateLiterals: false,
    limits: { maxAstNodes: 1000, maxDepth: 64 },
  })
  for (const [operator, apply] of Object.entries(ARITHMETIC)) {
    const mixed = (left: number | bigint, right: number | bigint) => apply(Number(left), Number(right))
    environment.registerOperator(`double ${operator} int: double`, mixed)
    environment.registerOperator(`int ${operator} double: double`, mixed)
  }
  return environment.registerFunction('list.contains(dyn): bool', (items: unknown[], wanted: unknown) =>
    items.includes(typeof wanted === 'bigint' ? Number(wanted) : wanted),
  )
}

/** CEL has no budget of its own. `node:vm` serves only as the timer that can interrupt a loop or a regex. */
export function withinTimeLimit<TResult>(work: () => TResult): TResult {
  runner ??= { script: new Script('work()'), context: createContext({}) }
  runner.context.work = work
  try {
    return runner.script.runInContext(runner.context, { timeout: LIMITS.evaluationMs })
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw cause
    const message = `The expression was stopped after ${LIMITS.evaluationMs} ms. Use fewer nested loops or a simpler pattern.`
    throw new InterkitError('INVALID_INPUT', message, { cause })
  } finally {
    runner.context.work = undefined
  }
}
