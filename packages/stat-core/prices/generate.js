// Writes the tables in src/pricing/tables. It needs a build of this package.

import { writeFileSync } from 'node:fs'
import { makerOf } from '@interkit/stat-core'
import { tableFiles } from './tables.js'

for (const [url, text] of await tableFiles(makerOf)) writeFileSync(url, text)
