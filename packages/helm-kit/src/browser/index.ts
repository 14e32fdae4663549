export type { Control, DiagnosticsDefinition, Fault, SubsystemHealth } from '../app/definition.ts'
export { type Exposed, type ExposeOptions, exposeDiagnostics } from './expose.ts'
