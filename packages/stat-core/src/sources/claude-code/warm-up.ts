// Older clients start agents by themselves, to fill the cache. Only their opening lines tell them from subagents.

import { UNKNOWN_AGENT_TYPE } from '../../model/facts.ts'
import { asLabel, asObject, type JsonObject } from '../../support/json.ts'
import type { ReaderState } from './reader-state.ts'
import { textsOf } from './tool-blocks.ts'
import { WARM_UP } from './vocabulary.ts'

/** The type that a subagent's message suggests, if any. */
export function warmUpHintOf(line: JsonObject, opensRun: boolean, state: ReaderState): string | null {
  if (line.type === 'assistant') {
    // Some 2.0 clients write no prompt, so that a warm-up is a file with one reply.
    if (!opensRun || line.parentUuid !== null || !asLabel(line.version)?.startsWith('2.0.')) return null
    state.isLoneReply = true
    return WARM_UP
  }
  if (state.isLoneReply) {
    state.isLoneReply = false
    // It went on to work. Of two hints the first in the alphabet lasts, which is this one.
    return UNKNOWN_AGENT_TYPE
  }
  const texts = opensRun ? textsOf(asObject(line.message).content) : []
  return texts.length === 1 && texts[0] === 'Warmup' ? WARM_UP : null
}
