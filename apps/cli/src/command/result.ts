import { print, printJson } from '../print/terminal.ts'
import { CHECK_FAILED } from './exit-codes.ts'
import type { JsonFlag } from './options.ts'

/** Prints one JSON document if asked, else the view for people. A result that has not `passed` exits with 1. */
export function printResult<TResult extends object>(
  result: TResult,
  view: (result: TResult) => string[],
  { json }: JsonFlag,
  passed = true,
): void {
  if (json) printJson(result)
  else print(view(result))
  if (!passed) process.exitCode = CHECK_FAILED
}
