// What @pydantic/genai-prices lacks. Remove an entry once the set has it. The shapes are those of `pricing/table.ts`.

/** When the pinned version of the set was published. */
export const SET_AS_OF = '2026-10-15'

const OPENAI = { asOf: '2026-12-25', long: [272_000, 2, 1.5], fast: 2 }
const ZAI = { asOf: '2026-12-09' }

export const ROWS = [
  // From developers.openai.com/api/docs/models.
  ['gpt-6.3-astra', null, { ...OPENAI, rates: [8, 40, 0.4, 10] }],
  [
    'gpt-6.2-sol',
    null,
    { ...OPENAI, rates: [2, 10, 0.1, 2.5], tiers: { ultrafast: 3 } },
    { ...OPENAI, from: '2027-03-01', rates: [2, 10, 0.1, 2.5], tiers: { ultrafast: 6 } },
  ],
  // From LiteLLM's announcements. A write is taken to cost the usual 1.25 times input.
  ['gpt-6.2-astra', null, { ...OPENAI, rates: [8, 40, 0.4, 10] }],
  ['gpt-6.1-terra', null, { ...OPENAI, rates: [1, 5, 0.05, 1.25] }],
  // Z.ai's own prices, as the catalogues of Bifrost, models.dev and Sim quote them.
  ['glm-5.4', 1_000_000, { asOf: '2026-12-22', rates: [1.4, 4.4, 0.26] }],
  ['glm-5', 200_000, { ...ZAI, rates: [1, 3.2, 0.2] }],
  ['glm-4.7 glm-4.6', 200_000, { ...ZAI, rates: [0.6, 2.2, 0.11] }],
  ['glm-4.5', 128_000, { ...ZAI, rates: [0.6, 2.2, 0.11] }],
  ['glm-4.5-air', 128_000, { ...ZAI, rates: [0.2, 1.1, 0.03] }],
]

/** By the set's id: from its periods to the right ones. */
export const AMENDMENTS = {
  // A reseller reports the end of the cut, which OpenAI had promised until at least 2026-11-21.
  'gpt-5.6-sol': (periods) => [...periods, { ...periods[0], from: '2026-12-01', asOf: OPENAI.asOf }],
  // From third parties.
  'gpt-6-astra': (periods) => periods.map((period) => ({ ...period, tiers: { ultrafast: 6 } })),
  // From LiteLLM's list.
  'gpt-5.1-codex-mini': (periods) => periods.map((period) => ({ ...period, fast: 1.8 })),
}

/** The set lists these under their maker, at the price that OpenRouter had. */
export const HOSTED = ['deepseek-v3.1-terminus', 'deepseek-v3.2', 'deepseek-v3.2-exp', 'kimi-k2']
