import * as v from 'valibot'
import type { PriceBook } from '../../pricing/price-book.ts'
import { InterkitError } from '../../support/error.ts'
import { checkOptions } from '../../support/options.ts'
import type { Filter } from '../scope.ts'
import type { Change } from './changes.ts'

/** The settings to replay history under. With none, the best are searched for. */
export interface WhatifOptions extends Filter {
  /** A model's id, or a family such as `sonnet` for its newest. */
  useModel?: string
  cache?: '5m' | '1h'
  /** The size of context, in tokens, at which to compact. */
  compactAt?: number
  /** The whole context afterwards, with the fixed prompt and what is read again. By default, as after your own compactions. */
  compactTo?: number
  /** Tokens to take out of the fixed prompt. */
  trimPrompt?: number
  /** Whom the changes reach: `main`, `subagents` or a type of subagent. By default, all. */
  for?: string
  /** Also replays every choice among the levers. */
  combinations?: boolean
}

const LEAST_THRESHOLD = 10_000

/** In the order in which they are applied: those that cannot affect quality first. */
export function changesIn(options: WhatifOptions | undefined, book: PriceBook): Change[] {
  const tokens = (least: number) =>
    v.optional(
      v.pipe(
        v.number(),
        v.safeInteger('must be a whole number'),
        v.minValue(least, `must be at least ${least} tokens`),
      ),
    )
  const schema = v.object({
    useModel: v.optional(v.string()),
    cache: v.optional(v.picklist(['5m', '1h'], 'must be 5m or 1h')),
    compactAt: tokens(LEAST_THRESHOLD),
    compactTo: tokens(1),
    trimPrompt: tokens(1),
    for: v.optional(v.string(), 'all'),
  })
  const { useModel, cache, compactAt, compactTo, trimPrompt, for: typed } = checkOptions(schema, options)
  const target = /^(?:all|main|subagents)$/i.test(typed) ? typed.toLowerCase() : typed
  if (compactTo !== undefined && compactTo >= (compactAt ?? 0))
    refuse('The "compactTo" option needs a larger "compactAt" option.')

  const changes: Change[] = []
  if (cache !== undefined) changes.push({ key: 'cache', for: target, value: cache })
  if (trimPrompt !== undefined) changes.push({ key: 'fixed-prompt', for: target, value: trimPrompt })
  if (compactAt !== undefined) changes.push({ key: 'compaction', for: target, value: compactAt, to: compactTo })
  if (useModel !== undefined) {
    const [model] = book.search(useModel)
    if (model === undefined) refuse(`No price is known for "${useModel}". \`interkit prices\` lists the models.`)
    changes.push({ key: 'model', for: target, value: model.id })
  }
  if (changes.length === 0 && target !== 'all')
    refuse('The "for" option needs a change to make, such as the "useModel" option.')
  return changes
}

function refuse(message: string): never {
  throw new InterkitError('INVALID_INPUT', message)
}
