import { detectApp } from '@interkit/helm-kit/client'
import { COULD_NOT_RUN } from '../../command/exit-codes.ts'
import type { AppFlags } from '../flags.ts'
import { report } from '../report.ts'
import { detectionView } from '../views/detection.ts'

/** Exits 0 only when there is a server to use, so that a script can choose between it and a browser. */
export async function detect(flags: AppFlags): Promise<void> {
  const detection = await detectApp({ url: flags.url, timeoutMs: flags.timeout })
  report(detection, detectionView, flags, detection.found)
  if (detection.found && !detection.reachable) process.exitCode = COULD_NOT_RUN
}
