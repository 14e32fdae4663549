import { connect, type DiagnosticsClient } from '@interkit/helm-kit/client'
import { CHECK_FAILED } from '../command/exit-codes.ts'
import { printResult } from '../command/result.ts'
import type { AppFlags } from './flags.ts'

export function appOf({ url, timeout }: AppFlags): DiagnosticsClient {
  return connect({ url, timeoutMs: timeout })
}

/** Prints a result as JSON or for people. One that has not `passed` makes the exit code 1. */
export function report<TResult extends object>(
  result: TResult,
  view: (result: TResult) => string[],
  { json }: AppFlags,
  passed = true,
): void {
  printResult(result, view, { json })
  if (!passed) process.exitCode = CHECK_FAILED
}
