export {
  type Installation,
  type InstallOptions,
  installPlugin,
  type Uninstallation,
  uninstallPlugin,
} from './claude-code/install/index.ts'
export type { StatusLineChange, StatusLineRemoval, StatusLineWish } from './claude-code/install/status-line.ts'
export { chooseReviewerModel, type ReviewerChoice, type ReviewerOptions } from './claude-code/reviewer/index.ts'
export type { ChangeRisk } from './claude-code/reviewer/risk.ts'
export type { Config } from './host/config.ts'
export type { HookFailure } from './host/failures.ts'
export type { Environment, Locations } from './host/locations.ts'
export { readSettings, type Settings } from './host/settings.ts'
export { type BudgetOptions, type BudgetReport, readBudgets } from './interkit/budgets.ts'
export { type CostPerCommit, costPerCommit } from './interkit/cost-per-commit.ts'
export type {
  Dashboard,
  DashboardMetric,
  Omission,
  SessionTimeline,
  TimelineRun,
} from './interkit/dashboard/document.ts'
export { type DashboardOptions, readDashboard } from './interkit/dashboard/read.ts'
export { type Interkit, type InterkitOptions, openInterkit } from './interkit/open.ts'
export { type InterkitStatus, readStatus } from './interkit/status.ts'
export { syncUnattended } from './interkit/sync.ts'
export { pushToTeam } from './interkit/team.ts'
export { createTrialRecorder } from './interkit/trial-recorder.ts'
export type { SetContextOptions } from './interverse/context/commands.ts'
export {
  type ContextOptions,
  clearContext,
  readContext,
  type SessionContext,
  setContext,
} from './interverse/context/commands.ts'
