import { spawn } from 'node:child_process'
import { pathToFileURL } from 'node:url'

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
}

/** An opener that finds no browser fails at once; one that is the browser runs on. */
const WAIT_FOR_FAILURE_MS = 1000

/** Says whether it seems to have worked. No shell sees the path. */
export function openInBrowser(file: string): Promise<boolean> {
  const { BROWSER } = process.env
  const [program = 'xdg-open', ...args] = BROWSER ? [BROWSER] : (OPENERS[process.platform] ?? [])
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, WAIT_FOR_FAILURE_MS, true)
    const end = (isOpen: boolean) => {
      clearTimeout(timer)
      resolve(isOpen)
    }
    spawn(program, [...args, pathToFileURL(file).href], { detached: true, stdio: 'ignore' })
      .on('error', () => end(false))
      .on('exit', (code) => end(code === 0))
      .unref()
  })
}
