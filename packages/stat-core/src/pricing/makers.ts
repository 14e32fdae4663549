/** How each maker's names begin, once a gateway's or a cloud's prefix is gone. */
const NAMES = {
  anthropic: /^(?:claude|fable|mythos|opus|sonnet|haiku)\b/,
  openai: /^(?:gpt|chatgpt|codex|o\d)\b/,
  google: /^(?:gemini|gemma)/,
  alibaba: /^(?:qwen|qwq)/,
  amazon: /^nova-/,
  cohere: /^command\b/,
  deepseek: /^deepseek/,
  meta: /^(?:llama|muse-)/,
  minimax: /^minimax/,
  mistral: /^(?:open-)?(?:mi[sx]|codes|devs|magis|minis|pix)tral/,
  moonshot: /^(?:kimi|moonshot)/,
  nvidia: /^(?:nvidia-)?nemotron/,
  stepfun: /^step-\d/,
  xai: /^grok/,
  xiaomi: /^mimo-/,
  zai: /^glm/,
}

/** Who made a model, whoever serves it. */
export type Maker = keyof typeof NAMES

export const MAKERS = Object.keys(NAMES) as Maker[]

/**
 * By the name alone, so a model without a price has a maker too. `null` if the name does not tell, as with a profile's
 * ARN. For a name that the user may have given an alias, ask about `book.modelId(name)`.
 */
export function makerOf(spelling: string): Maker | null {
  const name = spelling
    .slice(spelling.lastIndexOf('/') + 1)
    .trim()
    .toLowerCase()
  // Bedrock puts a region and a vendor first, each with a dot.
  const parts = name.split('.', 3)
  return MAKERS.find((maker) => parts.some((part) => NAMES[maker].test(part))) ?? null
}
