// Released names that have since been given better ones.

import type { WasteCase } from './analysis/waste/waste.ts'
import type { InterstatImportCounts } from './interstat/import/old-database.ts'
import type { ImportCounts } from './ledger/database/imported.ts'

/**
 * The former name of `WasteCase`.
 * @deprecated
 */
export type Evidence = WasteCase

/**
 * The former name of `ImportCounts`.
 * @deprecated
 */
export type ImportTally = ImportCounts

/**
 * The former name of `InterstatImportCounts`.
 * @deprecated
 */
export type InterstatTally = InterstatImportCounts
