export type { Installation, InstallOptions } from './claude-code/install/install.ts'
export type { StatusLineChange, StatusLineRemoval, StatusLineWish } from './claude-code/install/status-line.ts'
export type { Uninstallation } from './claude-code/install/uninstall.ts'
export type { ReviewerChoice, ReviewerOptions } from './claude-code/reviewer/choose.ts'
export type { ChangeRisk } from './claude-code/reviewer/risk.ts'
export type { Config } from './host/config.ts'
export type { HookFailure } from './host/failures.ts'
export type { Environment, Locations } from './host/locations.ts'
export { readSettings, type Settings } from './host/settings.ts'
export type { SyncProblem } from './host/sync-problem.ts'
export type { BudgetOptions, BudgetReport } from './interkit/budgets.ts'
export type { CostPerCommit, CostPerCommitOptions } from './interkit/cost-per-commit.ts'
export type {
  Dashboard,
  DashboardMetric,
  Explorer,
  Omission,
  SessionDetail,
  SessionTimeline,
  TimelineRun,
} from './interkit/dashboard/document.ts'
export type { DashboardOptions } from './interkit/dashboard/read.ts'
export {
  chooseReviewerModel,
  clearContext,
  costPerCommit,
  installPlugin,
  pushToTeam,
  readBudgets,
  readContext,
  readDashboard,
  readStatus,
  setContext,
  syncUnattended,
  uninstallPlugin,
} from './interkit/deprecated.ts'
export type { InterkitWithoutLedger, OpenedInterkit } from './interkit/interkit.ts'
export type { LiveOptions, LiveView } from './interkit/live.ts'
export { METRIC_MODULES } from './interkit/metric-modules.ts'
export { type InterkitOptions, openInterkit } from './interkit/open.ts'
export type { Interkit } from './interkit/parts.ts'
export type { Adoption } from './interkit/saving/adoptions.ts'
export type { OutcomesOptions } from './interkit/saving/outcomes.ts'
export type { AdoptOptions, Review, ReviewedPeriod } from './interkit/saving/review.ts'
export { createTrialRecorder } from './interkit/trial-recorder.ts'
export type { InterkitStatus } from './interkit/upkeep.ts'
export type { ContextOptions, SessionContext, SetContextOptions } from './interverse/context/commands.ts'
export type { PriceList } from './prices/list.ts'
