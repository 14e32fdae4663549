import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'

/** The path of the system's Chromium, if it has one. */
export const CHROMIUM = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)))
  .find((path) => existsSync(path))

/** Starts Chromium. It resolves no name but localhost and `rebound.test`, which stands for a DNS-rebinding site. */
export function launchChromium() {
  if (!CHROMIUM) throw new Error('chromium is not on PATH. Install it, for example with apt-get install chromium.')
  const rules = 'MAP rebound.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost'
  return chromium.launch({ executablePath: CHROMIUM, args: [`--host-resolver-rules=${rules}`, '--no-proxy-server'] })
}
