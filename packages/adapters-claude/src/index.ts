export { type BudgetOptions, type BudgetReport, readBudgets } from './budget/report.ts'
export { type CostPerCommit, costPerCommit } from './commits/cost-per-commit.ts'
export type { Environment, Locations } from './config/locations.ts'
export type { Config } from './config/read.ts'
export { readSettings, type Settings } from './config/settings.ts'
export type { SetContextOptions } from './context/commands.ts'
export { type ContextOptions, clearContext, readContext, type SessionContext, setContext } from './context/commands.ts'
export type { Dashboard, DashboardMetric, Omission, SessionTimeline, TimelineRun } from './dashboard/document.ts'
export { type DashboardOptions, readDashboard } from './dashboard/read.ts'
export { createTrialRecorder } from './diagnostics/trial-recorder.ts'
export type { HookFailure } from './hooks/failures.ts'
export {
  type Installation,
  type InstallOptions,
  installPlugin,
  type Uninstallation,
  uninstallPlugin,
} from './install/index.ts'
export type { StatusLineChange, StatusLineRemoval, StatusLineWish } from './install/status-line.ts'
export { type Interkit, type InterkitOptions, openInterkit } from './open.ts'
export { chooseReviewerModel, type ReviewerChoice, type ReviewerOptions } from './reviewer/index.ts'
export type { ChangeRisk } from './reviewer/risk.ts'
export { pushToTeam } from './team.ts'
export { type InterkitStatus, readStatus } from './upkeep/status.ts'
export { syncUnattended } from './upkeep/sync.ts'
