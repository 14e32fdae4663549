// The least of each SDK's types by which a reply is known, so that none of the SDKs is a dependency.

interface AnthropicMessage {
  model: string
  usage: { input_tokens: number; output_tokens: number }
}

interface OpenAiResponse {
  object: 'response'
  model: string
}

interface ChatCompletion {
  object: 'chat.completion' | 'chat.completion.chunk'
  model: string
}

interface GeminiResponse {
  modelVersion?: string | undefined
  usageMetadata?: { promptTokenCount?: number | undefined } | undefined
}

interface AgentResult {
  type: 'result'
  session_id: string
  modelUsage: Record<string, { inputTokens: number; outputTokens: number }>
}

interface AiSdkStep {
  usage: { inputTokens: number | undefined; inputTokenDetails: object }
  response: { modelId: string }
}

type Whole =
  | AnthropicMessage
  | OpenAiResponse
  | { response: OpenAiResponse }
  | ChatCompletion
  | GeminiResponse
  | AgentResult
  | AiSdkStep
  | { steps: readonly AiSdkStep[] }

/**
 * What an SDK returns: an Anthropic message, an OpenAI response or chat completion, a Gemini response, an Agent SDK
 * result, or a result or step of Vercel's AI SDK. A list holds several of those, or all the events of a stream.
 */
export type Reply = Whole | readonly (Whole | { type: string })[]

/** What `streamText` of Vercel's AI SDK returns, before the stream has ended. */
export interface PendingReply {
  steps: PromiseLike<readonly AiSdkStep[]>
}
