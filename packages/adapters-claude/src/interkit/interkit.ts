import type { Maker } from '@interkit/stat-core'
import type { CostMode, InterstatQueries } from '@interkit/stat-core/interstat'
import type {
  Backup,
  BackupOptions,
  CostReport,
  ForgetOptions,
  ForgetResult,
  MergeResult,
  OutcomesReport,
  PushOptions,
  PushResult,
  ReportOptions,
  RestoreOptions,
  RestoreResult,
  SyncResult,
} from '@interkit/stat-core/ledger'
import type { Installation, InstallOptions } from '../claude-code/install/install.ts'
import type { Uninstallation } from '../claude-code/install/uninstall.ts'
import type { ReviewerChoice, ReviewerOptions } from '../claude-code/reviewer/choose.ts'
import type { Locations } from '../host/locations.ts'
import type { BeadContextOptions } from '../interverse/context/bead-context.ts'
import type { ContextOptions, SessionContext, SetContextOptions } from '../interverse/context/commands.ts'
import type { InterspectExport, InterspectOptions } from '../interverse/interspect-evidence.ts'
import type { LegacyUninstallation } from '../interverse/legacy/uninstall.ts'
import type { PriceList } from '../prices/list.ts'
import type { PriceRefresh, RefreshOptions } from '../prices/refresh.ts'
import type { BudgetOptions, BudgetReport } from './budgets.ts'
import type { CostPerCommit, CostPerCommitOptions } from './cost-per-commit.ts'
import type { Dashboard } from './dashboard/document.ts'
import type { DashboardOptions } from './dashboard/read.ts'
import type { LegacyCostOptions } from './legacy-cost.ts'
import type { LegacyImport, LegacyImportOptions } from './legacy-import.ts'
import type { LegacyInstallation, LegacyInstallOptions } from './legacy-install.ts'
import type { LiveOptions, LiveView } from './live.ts'
import type { Interkit } from './parts.ts'
import type { Adoption } from './saving/adoptions.ts'
import type { OutcomesOptions } from './saving/outcomes.ts'
import type { AdoptOptions, Review } from './saving/review.ts'
import type { InterkitStatus } from './upkeep.ts'

/** What works on this machine's files and programs, with or without an open ledger. */
export interface MachineMethods {
  /** The bead and phase that were last set. One that comes from the branch is not among them. */
  context(options?: Omit<ContextOptions, 'env'>): Promise<SessionContext>
  /** Attributes a session's requests from now on. Without a bead it keeps the present one. */
  setContext(options: Omit<SetContextOptions, 'env'>): Promise<SessionContext>
  /** Ends the bead and phase. Earlier requests keep theirs. */
  clearContext(options?: Omit<ContextOptions, 'env'>): Promise<SessionContext>
  /** As `setContext`, but it asks beads and Intercore for a missing phase, and tells Intercore of the result. */
  setBeadContext(options: Omit<BeadContextOptions, 'env'>): Promise<SessionContext>

  /** Every model's prices, or those of one maker, or of one model in any spelling. */
  prices(options?: { model?: string; maker?: Maker }): Promise<PriceList>
  /**
   * Takes current prices from a feed. They hold from now on, for ledgers opened afterwards. A failure changes nothing.
   * `overridden` has the changed models for which the config's own price still holds.
   */
  refreshPrices(options: Omit<RefreshOptions, 'env'>): Promise<PriceRefresh & { overridden: string[] }>

  /** Installs or updates the plugin for this user, through Claude Code's own commands. Safe to repeat. */
  installPlugin(options: Omit<InstallOptions, 'env'>): Promise<Installation>
  /** Takes the plugin and its status line out of Claude Code. It deletes nothing in `INTERKIT_HOME`. Safe to repeat. */
  uninstallPlugin(): Promise<Uninstallation>
  /** Chooses the runtime reviewer's model from the risk of a change, unless interspect has calibrated one. */
  reviewerModel(options?: ReviewerOptions): Promise<ReviewerChoice>

  /**
   * Syncs, then pushes if a team's database is configured. For a job that nobody watches: a failure is thrown, and
   * also kept for `status`, the next session and the status line to show. With `ledger: false`, so is a failure to open
   * the ledger, and requests are stored despite a fault in the config.
   */
  syncUnattended(): Promise<SyncResult>
  /** Copies what the user's ledger holds to one file, and checks the copy. A sync does so by itself each day. */
  backup(options?: BackupOptions): Promise<Backup>
  /** Copies the history of interstat and intertrack into the user's ledger, then syncs. Safe to repeat. */
  importLegacy(options?: Omit<LegacyImportOptions, 'env'>): Promise<LegacyImport>
  /**
   * Stands in for interstat: puts its scripts where its callers look, and has each sync keep its database current.
   * It backs that database up and imports it first, and refuses while interstat is enabled. Safe to repeat.
   */
  installLegacy(options: Omit<LegacyInstallOptions, 'env'>): Promise<LegacyInstallation>
  /** Undoes `installLegacy`. Rows that other tools have inserted since then stay. Safe to repeat. */
  uninstallLegacy(): Promise<LegacyUninstallation>
}

/** From `openInterkit({ ledger: false })`. It holds nothing open: a method that needs the ledger opens and closes it. */
export interface InterkitWithoutLedger extends MachineMethods {
  locations: Locations
  /** What a missing database meant to interstat: nothing has been recorded on this machine. */
  isFirstUse(): Promise<boolean>
  /** Puts a backup in place of a lost or damaged ledger, keeps that file, and catches up. */
  restore(options?: RestoreOptions): Promise<RestoreResult>
  /** Syncs the user's ledger. A fault in the config does not stop requests from being stored: it is thrown afterwards. */
  sync(): Promise<SyncResult>
}

/** An open ledger, with all that the `interkit` command can do. Reports show what the ledger holds, so sync first. */
export interface OpenedInterkit extends Interkit, MachineMethods {
  /** `ledger.report`, by default against the config's subscription. */
  report(options?: ReportOptions): Promise<CostReport>
  /** Spend against each configured limit. */
  budgets(options?: Omit<BudgetOptions, 'env'>): Promise<BudgetReport>
  /**
   * Syncs as transcripts are written, and gives a view at once, after each change and every 20 seconds.
   *
   * @example
   * for await (const { sessions, burnUsdPerHour } of interkit.live()) console.log(sessions.length, burnUsdPerHour)
   */
  live(options?: LiveOptions): AsyncGenerator<LiveView, void, void>
  /** Everything that `interkit dashboard` shows. */
  dashboard(options?: DashboardOptions): Promise<Dashboard>
  /** What is read, what is stored and what went wrong. */
  status(): Promise<InterkitStatus>
  /** What can make figures wrong with no error: a transcript folder that is not there, or a price that looks mistyped. */
  warnings(): Promise<string[]>
  /** The cost of the sessions in a git repository, over the commits that landed there. Without an answer, it says why. */
  costPerCommit(options?: CostPerCommitOptions): Promise<CostPerCommit | { problem: string }>
  /** What the work in a git repository bought: what was merged, is open, or never landed. */
  outcomes(options?: OutcomesOptions): Promise<OutcomesReport & { repository: string }>
  /** Notes a change of settings and its predicted saving. It changes no setting. */
  adopt(options: AdoptOptions): Promise<Adoption[]>
  /** Takes back what the last `adopt` noted. It changes no setting. */
  undoAdoption(): Promise<Adoption[]>
  /** For each change that was adopted, oldest first: whether it took effect, and what it saved. */
  review(): Promise<Review[]>
  /** `ledger.push`, with the config's `team` for what the options leave out. */
  push(options?: PushOptions): Promise<PushResult>
  /** `ledger.merge`, for this machine's ledger. */
  merge(path: string): Promise<MergeResult>
  /** `ledger.forget`, for this machine's ledger. What hooks remember of those sessions goes too. */
  forget(options: ForgetOptions): Promise<ForgetResult>
  /** Adds a project's cost signal to the evidence that interspect keeps there. Figures that it has are not added again. */
  sendSignalToInterspect(options?: InterspectOptions): Promise<InterspectExport>
  /** `interstat.costQuery`, with the session, the repository's outcomes and interfer's latest routing decisions. */
  legacyCost(mode: CostMode, options?: Omit<LegacyCostOptions, 'env'>): ReturnType<InterstatQueries['costQuery']>
  /** Closes the ledger. */
  close(): Promise<void>
}
