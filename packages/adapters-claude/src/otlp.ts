export { exportOtlp, type OtlpExport, type OtlpOptions } from './outlets/otlp/export.ts'
