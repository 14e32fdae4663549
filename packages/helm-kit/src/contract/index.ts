export type { Action } from './action.ts'
export { type AssertReply, AssertReplySchema, type AssertRequest, AssertRequestSchema } from './assert.ts'
export {
  type ControlReply,
  ControlReplySchema,
  type DiffReply,
  DiffReplySchema,
  type DiffRequest,
  DiffRequestSchema,
} from './diff.ts'
export {
  type ActiveFault,
  ActiveFaultSchema,
  type FaultsReply,
  FaultsReplySchema,
  type InjectFaultRequest,
  InjectFaultRequestSchema,
  type ResetFaultsReply,
  ResetFaultsReplySchema,
} from './faults.ts'
export {
  HEALTH_STATUSES,
  type HealthReply,
  HealthReplySchema,
  type HealthStatus,
  HealthStatusSchema,
  type IetfHealthReply,
  IetfHealthReplySchema,
} from './health.ts'
export { type PagesReply, PagesReplySchema } from './pages.ts'
export {
  type EndpointReply,
  EndpointReplySchema,
  type SchemaIndex,
  SchemaIndexSchema,
  type SchemaQuery,
  SchemaQuerySchema,
} from './schema.ts'
export {
  type Check,
  type CheckResult,
  CheckSchema,
  type ChecksReply,
  ChecksReplySchema,
  type SmokeReply,
  SmokeReplySchema,
  type SmokeRequest,
  SmokeRequestSchema,
} from './smoke.ts'
export { type StateQuery, StateQuerySchema, StateReplySchema, TRUNCATED } from './state.ts'
export { type ErrorReply, ErrorReplySchema, type Json, type JsonArray, type JsonObject, LIMITS } from './wire.ts'
