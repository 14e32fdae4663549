// Every report for one filter, from one pass over the summaries.

import { type AgentsReport, agentsIn } from '../agents.ts'
import type { CarriedCost } from '../context/carried.ts'
import { type FanoutReport, fanoutIn } from '../fanout/fanout.ts'
import type { History } from '../history.ts'
import { type PromptRow, promptsIn } from '../prompts/prompts.ts'
import { type CostReport, type ReportOptions, reportOn } from '../report/report.ts'
import { type Coverage, coverageOf, type Scope, summariesIn } from '../scope.ts'
import { SUMMARISERS } from '../summarisers.ts'
import { type ToolsReport, toolsIn } from '../tools/tools.ts'
import { type WasteReport, wasteIn } from '../waste/waste.ts'
import { bestOf, type WhatifReport, whatifIn } from '../whatif/whatif.ts'
import { cubeIn, type UsageCube } from './cube.ts'

export interface OverviewOptions extends ReportOptions {
  /** How many of the dearest prompts come with their text. */
  promptTexts?: number
}

export interface Overview {
  report: CostReport
  agents: AgentsReport & Coverage
  fanout: FanoutReport
  tools: ToolsReport
  /** With every case. */
  waste: WasteReport & Coverage
  whatif: WhatifReport
  cube: UsageCube
  prompts: PromptRow[]
  /** By session, for the whole of it. */
  carried: Map<string, CarriedCost[]>
}

export async function overviewIn(asked: Scope, options: OverviewOptions = {}): Promise<Overview> {
  const sessions = await summariesIn(asked, SUMMARISERS)
  const history: History = {
    ...asked.history,
    async summaries(selection, summarisers, visit) {
      // `fanout` looks past a filter by agent.
      if (selection.agents !== asked.agents) return asked.history.summaries(selection, summarisers, visit)
      for (const session of sessions) visit(session as never)
    },
  }
  const scope = { ...asked, history }
  const coverage = await coverageOf(scope)
  const waste = await wasteIn(scope, { allCases: true })
  const whatif = await whatifIn(scope, { combinations: true })
  const fanout = await fanoutIn(scope)
  const highlights = { topFindings: [], bestChange: bestOf(whatif.levers), fanout: fanout.overall }
  return {
    report: await reportOn(scope, { ...options, all: true }, highlights),
    agents: { ...(await agentsIn(scope)), ...coverage },
    fanout,
    tools: await toolsIn(scope),
    waste: { ...waste, ...coverage },
    whatif,
    cube: await cubeIn(scope),
    prompts: (await promptsIn(scope, {}, options.promptTexts ?? 0)).rows,
    carried: new Map(sessions.map(({ id, carried }) => [id, carried])),
  }
}
