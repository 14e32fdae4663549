import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { readJson } from '../../testing/files.ts'

const PACKAGES = fileURLToPath(new URL('../../packages', import.meta.url))

/** What users may import, with the built files behind it. */
export const ENTRY_POINTS = readdirSync(PACKAGES).flatMap((folder) => {
  const { name, exports } = readJson(PACKAGES, folder, 'package.json')
  return Object.entries(exports)
    .filter(([path, files]) => !path.startsWith('./internal') && files.types !== undefined)
    .map(([path, files]) => ({
      name: name + path.slice(1),
      types: join(PACKAGES, folder, files.types),
      code: join(PACKAGES, folder, files.default),
    }))
})
