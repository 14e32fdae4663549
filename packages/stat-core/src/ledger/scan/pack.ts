// Cloning objects between threads cost as much as finding them. The two numerous kinds of fact
// travel as one array of numbers and one of texts.

import { type Charge, modesOf, readModes } from '../../tokens.ts'
import type { Claim, Facts, RequestFact, ToolCallFact, ToolResult, ToolUse } from '../../transcript/facts.ts'

export interface PackedFacts extends Omit<Facts, 'requests' | 'toolCalls'> {
  numbers: Float64Array<ArrayBuffer>
  texts: string[]
  claims: Claim[]
}

const NONE = -1

export function packFacts({ requests, toolCalls, ...rest }: Facts): PackedFacts {
  const numbers: number[] = []
  const texts = new Map<string, number>()
  const claims = new Map<Claim, number>()
  const text = (value: string | null) => (value === null ? NONE : indexIn(texts, value))

  numbers.push(requests.length)
  for (const request of requests) {
    numbers.push(text(request.key), text(request.kind), indexIn(claims, request.owner), request.at, request.startedAt)
    numbers.push(Number(request.complete), request.charges.length)
    for (const charge of request.charges) {
      numbers.push(text(charge.model), charge.inputTokens, charge.outputTokens, charge.cacheWrite5mTokens)
      numbers.push(charge.cacheWrite1hTokens, charge.cacheReadTokens, charge.webSearches, modesOf(charge))
    }
    numbers.push(text(request.requestedModel), text(request.branch), text(request.skill))
  }

  numbers.push(toolCalls.length)
  for (const { id, use, result } of toolCalls) {
    numbers.push(text(id), Number(use !== null))
    if (use !== null) {
      numbers.push(indexIn(claims, use.owner), text(use.name), use.at, use.position, text(use.requestKey))
      numbers.push(text(use.filePath), use.target ?? NONE, text(use.agentType), text(use.description))
    }
    numbers.push(Number(result !== null))
    if (result !== null) {
      numbers.push(result.evidence, result.at, Number(result.isError), result.bytes)
      numbers.push(text(result.errorText), text(result.errorCode))
    }
  }
  return { ...rest, numbers: new Float64Array(numbers), texts: [...texts.keys()], claims: [...claims.keys()] }
}

/** Each object's fields are read in the order in which `packFacts` wrote them. */
export function unpackFacts({ numbers, texts, claims, ...rest }: PackedFacts): Facts {
  let position = 0
  const number = () => numbers[position++] as number
  const flag = () => number() === 1
  const text = () => texts[number()] as string
  const optional = <T>(read: (value: number) => T) => {
    const value = number()
    return value === NONE ? null : read(value)
  }
  const textAt = (index: number) => texts[index] as string
  const list = <T>(read: () => T) => {
    const items: T[] = []
    for (let left = number(); left > 0; left--) items.push(read())
    return items
  }

  const charge = (): Charge => ({
    model: text(),
    inputTokens: number(),
    outputTokens: number(),
    cacheWrite5mTokens: number(),
    cacheWrite1hTokens: number(),
    cacheReadTokens: number(),
    webSearches: number(),
    ...readModes(number()),
  })
  const request = (): RequestFact => ({
    key: text(),
    kind: text() as RequestFact['kind'],
    owner: claims[number()] as Claim,
    at: number(),
    startedAt: number(),
    complete: flag(),
    charges: list(charge) as RequestFact['charges'],
    requestedModel: optional(textAt),
    branch: optional(textAt),
    skill: optional(textAt),
  })
  const use = (): ToolUse => ({
    owner: claims[number()] as Claim,
    name: text(),
    at: number(),
    position: number(),
    requestKey: optional(textAt),
    filePath: optional(textAt),
    target: optional(Number),
    agentType: optional(textAt),
    description: optional(textAt),
  })
  const result = (): ToolResult => ({
    evidence: number(),
    at: number(),
    isError: flag(),
    bytes: number(),
    errorText: optional(textAt),
    errorCode: optional(textAt),
  })
  const toolCall = (): ToolCallFact => ({ id: text(), use: flag() ? use() : null, result: flag() ? result() : null })

  return { ...rest, requests: list(request), toolCalls: list(toolCall) }
}

function indexIn<T>(indexes: Map<T, number>, value: T): number {
  const known = indexes.get(value)
  if (known !== undefined) return known
  indexes.set(value, indexes.size)
  return indexes.size - 1
}
