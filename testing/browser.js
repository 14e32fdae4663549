import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'

function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find((path) => existsSync(path))
}

export const CHROMIUM = onPath('chromium', 'chromium-browser')
export const FIREFOX = onPath('firefox-esr', 'firefox')

/** Starts Chromium. It resolves no name but localhost and `rebound.test`, which stands for a DNS-rebinding site. */
export function launchChromium() {
  if (!CHROMIUM) throw new Error('chromium is not on PATH. Install it, for example with apt-get install chromium.')
  const rules = 'MAP rebound.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost'
  return chromium.launch({ executablePath: CHROMIUM, args: [`--host-resolver-rules=${rules}`, '--no-proxy-server'] })
}
