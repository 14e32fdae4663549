export type { Control, DiagnosticsDefinition, Fault, SubsystemHealth } from './definition.ts'
export { createDiagnostics, type Diagnostics } from './diagnostics.ts'
export { createFetchHandler, type FetchHandler, type FetchHandlerOptions } from './fetch-handler.ts'
export { type DiagnosticsServer, type ServeOptions, serveDiagnostics } from './serve.ts'
