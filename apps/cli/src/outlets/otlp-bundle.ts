export { exportOtlp } from '@interkit/adapters-claude/otlp'
