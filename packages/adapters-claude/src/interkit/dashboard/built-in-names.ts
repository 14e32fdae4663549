// Names that every reader knows, and that so give nothing away.

import { createPriceBook } from '@interkit/stat-core'
import { sourceNames } from '@interkit/stat-core/ledger'
import { otherMakers } from '@interkit/stat-core/other-makers'

const words = (text: string) => {
  const all = new Set(text.split(/\s+/))
  return (name: string) => all.has(name)
}

const LISTED_PRICES = createPriceBook({ tables: [otherMakers] })

export const IS_BUILT_IN: Record<string, (name: string) => boolean> = {
  source: (name) => [...sourceNames(), 'api', 'all'].includes(name),
  model: (name) => LISTED_PRICES.find(name)?.id === name,
  branch: words('main master trunk develop HEAD'),
  agent: words(`main subagents all unknown compaction general-purpose Explore Plan claude-code-guide statusline-setup`),
  tool: words(`Agent AskUserQuestion Bash BashOutput Edit EnterPlanMode ExitPlanMode Glob Grep KillShell LS MultiEdit
    NotebookEdit PowerShell Read SendMessage Skill Task TaskCreate TaskOutput TaskStop TaskUpdate TodoWrite ToolSearch
    WebFetch WebSearch Workflow Write apply_patch exec exec_command shell shell_command spawn_agent update_plan view_image
    wait_agent web_search write_stdin bash edit glob grep read write`),
  metric: words('session_cost_usd cost_per_prompt_usd cache_hit_ratio fanout_multiplier tool_failure_rate'),
  plugin: words('interkit'),
  cause: words('auto manual'),
}
