import { spawn } from 'node:child_process'
import { inBuild } from './in-build.ts'

/** If it cannot start, the backup stays due, and the next sync tries again. */
export function backUpInBackground(): void {
  const args = [inBuild('interkit.cjs'), 'backup', '--if-due']
  spawn(process.execPath, args, { detached: true, stdio: 'ignore', windowsHide: true })
    .on('error', () => {})
    .unref()
}
