import { mergeConfig } from 'vitest/config'
import shared from '../../vitest.shared.ts'

// These tests mostly wait for the processes that they start, so vitest need not keep a core for itself.
export default mergeConfig(shared, { test: { maxWorkers: '100%' } })
