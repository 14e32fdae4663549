// Cloning objects between threads cost as much as finding them. The two numerous kinds of fact
// travel as one array of numbers and one text.

import type { Claim, Facts, RequestFact, ToolCallFact, ToolResult, ToolUse } from '../../model/facts.ts'
import { type Charge, modesOf, readModes } from '../../model/tokens.ts'
import { sumOf } from '../../support/collections.ts'

export interface PackedFacts extends Omit<Facts, 'requests' | 'toolCalls'> {
  numbers: Float64Array<ArrayBuffer>
  labels: string[]
  /** Ids and other texts that seldom repeat, end to end. */
  texts: string
  claims: Claim[]
}

const NONE = -1

const NUMBERS_PER_REQUEST = 10
const NUMBERS_PER_CHARGE = 8
const MOST_NUMBERS_PER_CALL = 17

class Writer {
  readonly numbers: Float64Array<ArrayBuffer>
  readonly labels = new Map<string, number>()
  readonly claims: Claim[] = []
  readonly texts: string[] = []
  #length = 0

  constructor(capacity: number) {
    this.numbers = new Float64Array(capacity)
  }

  number(value: number): this {
    this.numbers[this.#length++] = value
    return this
  }

  flag(value: boolean): this {
    return this.number(value ? 1 : 0)
  }

  text(value: string | null): this {
    if (value !== null) this.texts.push(value)
    return this.number(value === null ? NONE : value.length)
  }

  label(value: string | null): this {
    if (value === null) return this.number(NONE)
    const known = this.labels.get(value)
    if (known === undefined) this.labels.set(value, this.labels.size)
    return this.number(known ?? this.labels.size - 1)
  }

  claim(claim: Claim): this {
    if (this.claims[this.claims.length - 1] !== claim) this.claims.push(claim)
    return this.number(this.claims.length - 1)
  }
}

export function packFacts({ requests, toolCalls, ...rest }: Facts): PackedFacts {
  const forRequests = sumOf(requests, ({ charges }) => NUMBERS_PER_REQUEST + charges.length * NUMBERS_PER_CHARGE)
  const out = new Writer(2 + forRequests + toolCalls.length * MOST_NUMBERS_PER_CALL)
  out.number(requests.length)
  for (const request of requests) packRequest(out, request)
  out.number(toolCalls.length)
  for (const call of toolCalls) packToolCall(out, call)
  return {
    ...rest,
    numbers: out.numbers,
    labels: [...out.labels.keys()],
    texts: out.texts.join(''),
    claims: out.claims,
  }
}

function packRequest(out: Writer, request: RequestFact): void {
  out.text(request.key).label(request.kind).claim(request.owner).number(request.at).number(request.startedAt)
  out.flag(request.complete).number(request.charges.length)
  for (const charge of request.charges) {
    out.label(charge.model).number(charge.inputTokens).number(charge.outputTokens).number(charge.cacheWrite5mTokens)
    out.number(charge.cacheWrite1hTokens).number(charge.cacheReadTokens).number(charge.webSearches)
    out.number(modesOf(charge))
  }
  out.label(request.requestedModel).label(request.branch).label(request.skill)
}

function packToolCall(out: Writer, { id, use, result }: ToolCallFact): void {
  out.text(id).flag(use !== null)
  if (use !== null) {
    out.claim(use.owner).label(use.name).number(use.at).number(use.position).text(use.filePath)
    out
      .number(use.target ?? NONE)
      .label(use.agentType)
      .text(use.description)
  }
  out.flag(result !== null)
  if (result !== null) {
    out.number(result.evidence).number(result.at).flag(result.isError).number(result.bytes)
    out.text(result.errorText).label(result.errorCode)
  }
}

/** Each object's fields are read in the order in which `packFacts` wrote them. */
export function unpackFacts({ numbers, labels, texts, claims, ...rest }: PackedFacts): Facts {
  let position = 0
  let textStart = 0
  const number = () => numbers[position++] as number
  const flag = () => number() === 1
  const textOf = (length: number) => {
    textStart += length
    return texts.substring(textStart - length, textStart)
  }
  const labelAt = (index: number) => labels[index] as string
  const optional = <T>(read: (value: number) => T) => {
    const value = number()
    return value === NONE ? null : read(value)
  }
  const list = <T>(read: () => T) => {
    const items: T[] = []
    for (let left = number(); left > 0; left--) items.push(read())
    return items
  }

  const charge = (): Charge => ({
    model: labelAt(number()),
    inputTokens: number(),
    outputTokens: number(),
    cacheWrite5mTokens: number(),
    cacheWrite1hTokens: number(),
    cacheReadTokens: number(),
    webSearches: number(),
    ...readModes(number()),
  })
  const request = (): RequestFact => ({
    key: textOf(number()),
    kind: labelAt(number()) as RequestFact['kind'],
    owner: claims[number()] as Claim,
    at: number(),
    startedAt: number(),
    complete: flag(),
    charges: list(charge) as RequestFact['charges'],
    requestedModel: optional(labelAt),
    branch: optional(labelAt),
    skill: optional(labelAt),
  })
  const use = (): ToolUse => ({
    owner: claims[number()] as Claim,
    name: labelAt(number()),
    at: number(),
    position: number(),
    filePath: optional(textOf),
    target: optional(Number),
    agentType: optional(labelAt),
    description: optional(textOf),
  })
  const result = (): ToolResult => ({
    evidence: number(),
    at: number(),
    isError: flag(),
    bytes: number(),
    errorText: optional(textOf),
    errorCode: optional(labelAt),
  })
  const toolCall = (): ToolCallFact => ({
    id: textOf(number()),
    use: flag() ? use() : null,
    result: flag() ? result() : null,
  })

  return { ...rest, requests: list(request), toolCalls: list(toolCall) }
}
