// The programs that count spend are large, so each is this starter, and the bundle of its name.

import { basename, dirname, join } from 'node:path'
import { runWithCodeCache } from '@interkit/stat-core/internal/files'

const file = basename(__filename)

runWithCodeCache(join(dirname(__filename), 'bundles', file), require, `plugin-${file}`)
