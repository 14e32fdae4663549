export {
  type BeadContextOptions,
  installLegacy,
  type LegacyInstallation,
  type LegacyInstallOptions,
  type LegacyUninstallation,
  setBeadContext,
  uninstallLegacy,
} from '../legacy/index.ts'
export { currentSession } from './current-session.ts'
export { interstatDatabase, intertrackDatabase } from './old-databases.ts'
export { type OutcomeOptions, outcomesIn } from './outcomes.ts'
