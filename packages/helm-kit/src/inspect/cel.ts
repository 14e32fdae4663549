import { createContext, Script } from 'node:vm'
import { InterkitError } from '@interkit/stat-core'
import { type ASTNode, Environment } from '@marcbachmann/cel-js'
import { HEALTH_STATUSES, type HealthReply } from '../contract/health.ts'
import { isJsonObject, type Json, type JsonObject, LIMITS } from '../contract/wire.ts'
import { BY_ID, childrenOf, HAS_PATH, isById } from './reads.ts'

interface MacroChecker {
  check(node: ASTNode, context: unknown): unknown
  getType(name: string): unknown
}

interface MacroEvaluator {
  run(node: ASTNode, context: unknown): unknown
}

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
  return base.clone().registerFunction('all_subsystems(string): bool', (wanted: string) => {
    if (!HEALTH_STATUSES.some((status) => status === wanted))
      throw new Error(`a status is one of ${HEALTH_STATUSES.join(', ')}`)
    return Object.values(health?.subsystems ?? {}).every(({ status }) => status === wanted)
  })
}

/** The named members of a scope, as CEL's variables. */
export function celVariables(scope: JsonObject, names: ReadonlySet<unknown>): Map<string, unknown> {
  return new Map(Object.entries(scope).flatMap(([name, value]) => (names.has(name) ? [[name, toCel(value)]] : [])))
}

/** The library tells an object's type by its `constructor`, so one that has such a key must be a `Map`. */
function toCel(value: Json): unknown {
  if (Array.isArray(value)) return value.map(toCel)
  if (!isJsonObject(value)) return value
  const entries = Object.entries(value).map(([key, child]) => [key, toCel(child)] as const)
  return Object.hasOwn(value, 'constructor') ? new Map(entries) : Object.fromEntries(entries)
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
  environment.registerOperator('double % double: double', (left: number, right: number) => left % right)
  environment.registerFunction(`list.${BY_ID}(dyn): dyn`, itemById)
  environment.registerFunction(`${HAS_PATH}(ast): bool`, hasPathMacro)
  return environment.registerFunction('list.contains(dyn): bool', (items: unknown[], wanted: unknown) =>
    items.some((item) => asDouble(item) === asDouble(wanted)),
  )
}

function itemById(items: unknown[], id: unknown): unknown {
  const item = items.find((each) => (each instanceof Map ? each.get('id') : Object(each).id) === asDouble(id))
  if (item === undefined) throw new Error(`no item has the id ${JSON.stringify(asDouble(id))}`)
  return item
}

/** As with CEL's `has()`, only the last step may be missing. */
function hasPathMacro({ args: [path] }: { args: [ASTNode] }) {
  const isPath = path.op === '.' || path.op === '[]' || isById(path)
  const operands = childrenOf(path)
  return {
    typeCheck(checker: MacroChecker, _macro: unknown, context: unknown) {
      if (!isPath) throw new Error('has() takes a path, such as todos[id=1]')
      checker.check(path, context)
      return checker.getType('bool')
    },
    evaluate(evaluator: MacroEvaluator, _macro: unknown, context: unknown) {
      for (const operand of operands) evaluator.run(operand, context)
      try {
        return evaluator.run(path, context) !== undefined
      } catch {
        return false
      }
    },
  }
}

function asDouble(value: unknown): unknown {
  return typeof value === 'bigint' ? Number(value) : value
}

/** CEL has no budget of its own. `node:vm` serves only as the timer that can interrupt a loop or a regex. */
export function withinTimeLimit<TResult>(work: () => TResult, attempts = 3): TResult {
  const started = process.cpuUsage()
  runner ??= { script: new Script('work()'), context: createContext({}) }
  runner.context.work = work
  try {
    return runner.script.runInContext(runner.context, { timeout: LIMITS.evaluationMs })
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw cause
    // On a busy machine the time can pass while the process hardly runs, which is not the expression's fault.
    const cpuMs = process.cpuUsage(started).user / 1000
    if (attempts > 1 && cpuMs < LIMITS.evaluationMs / 4) return withinTimeLimit(work, attempts - 1)
    const message = `The expression was stopped after ${LIMITS.evaluationMs} ms. Use fewer nested loops or a simpler pattern.`
    throw new InterkitError('INVALID_INPUT', message, { cause })
  } finally {
    runner.context.work = undefined
  }
}
