import { print, printJson } from '../print/terminal.ts'
import type { JsonFlag } from './options.ts'

/** Prints a command's result: as one JSON document if asked, else as its view for people. */
export function printResult<TResult extends object>(
  result: TResult,
  view: (result: TResult) => string[],
  { json }: JsonFlag,
): void {
  if (json) printJson(result)
  else print(view(result))
}
