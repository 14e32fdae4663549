// npm trusts a workflow only with packages that name its repository, so a release takes the address from where it runs.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fail } from './pnpm.js'

const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env
if (!server || !repository) fail('Publish through the Release workflow, which knows the address of the repository.')

for (const parent of ['apps', 'packages']) {
  for (const name of readdirSync(parent)) {
    const path = join(parent, name, 'package.json')
    const manifest = JSON.parse(readFileSync(path, 'utf8'))
    manifest.repository.url = `git+${server}/${repository}.git`
    writeFileSync(path, `${JSON.stringify(manifest, null, 2)}\n`)
  }
}
