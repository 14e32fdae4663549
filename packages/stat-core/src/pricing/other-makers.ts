import type { PriceTable } from './table.ts'
import { OTHERS } from './tables/other-makers.ts'

/**
 * The prices of DeepSeek, GLM, Grok, Kimi, MiniMax, Mistral, Qwen and others. A ledger has them by default.
 *
 * @example
 * const book = createPriceBook({ tables: [otherMakers] })
 * book.modelId('z-ai/GLM-5.3') // 'glm-5.3'
 */
export const otherMakers: PriceTable = OTHERS
