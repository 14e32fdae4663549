// Released names that have since been given better ones.

import type { WasteCase } from './analysis/waste/waste.ts'
import type { InterstatImportCounts } from './interstat/import/old-database.ts'
import type { ImportCounts } from './ledger/database/imported.ts'

/** @deprecated Use `WasteCase`. */
export type Evidence = WasteCase

/** @deprecated Use `ImportCounts`. */
export type ImportTally = ImportCounts

/** @deprecated Use `InterstatImportCounts`. */
export type InterstatTally = InterstatImportCounts
