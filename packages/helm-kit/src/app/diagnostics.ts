import { InterkitError } from '@interkit/stat-core'
import { checkDefinition, type DiagnosticsDefinition } from './definition.ts'

/** Registered, because the page's bundle has its own copy of this file. */
const DEFINITION = Symbol.for('interkit.diagnostics')

/** An app's diagnostics, ready to be served, or for `connect`. */
export interface Diagnostics<TTypes = unknown> {
  readonly [DEFINITION]: {
    readonly definition: DiagnosticsDefinition
    /** Never set. It carries the definition's types to `connect`. */
    readonly types?: TTypes
  }
}

/**
 * Describes what an agent may read and do. Nothing listens yet.
 *
 * @example
 * const diagnostics = createDiagnostics({
 *   state: () => ({ cart }),
 *   health: { db: () => ({ status: 'healthy', details: { open: 3 } }) },
 *   controls: { add: { input: v.object({ sku: v.string() }), run: ({ sku }) => cart.add(sku) } },
 * })
 */
export function createDiagnostics<
  TInputs,
  TState = unknown,
  TUi = unknown,
  TFault extends string = string,
  TControl extends string = string,
>(
  definition: DiagnosticsDefinition<TInputs, TState, TUi, TFault, TControl> = {},
): Diagnostics<{ inputs: TInputs & Record<TControl, unknown>; state: TState; ui: TUi; fault: TFault }> {
  checkDefinition(definition)
  return { [DEFINITION]: { definition: definition as DiagnosticsDefinition } }
}

export function isDiagnostics(value: unknown): value is Diagnostics {
  return DEFINITION in Object(value)
}

export function definitionOf(diagnostics: Diagnostics): DiagnosticsDefinition {
  if (isDiagnostics(diagnostics)) return diagnostics[DEFINITION].definition
  throw notDiagnostics()
}

export function notDiagnostics(): InterkitError {
  return new InterkitError('INVALID_CONFIG', 'Pass what createDiagnostics() returns, not the definition itself.')
}
