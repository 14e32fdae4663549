import { InterkitError } from '@interkit/stat-core'

/** A key, a position in a list, or the item of a list that has this `id`. */
export type Step = string | number | { readonly id: string | number }

const QUOTED = /"(?:[^"\\]|\\.)*"/.source
const STEP = `(?:^|\\.)([^.[\\]]+)|\\[(\\d+|${QUOTED})\\]|\\[id=([-+.\\de]+|${QUOTED})\\]`

/** Reads `cart.lines[0].sku`, `files["a.txt"]` or `orders[id=7]`. The empty path is the whole value. */
export function parsePath(path: string): Step[] {
  const matches = [...path.matchAll(new RegExp(STEP, 'gy'))]
  try {
    if (matches.map(([text]) => text).join('') === path)
      return matches.map(
        ([, key, literal, id]) => key ?? (literal ? JSON.parse(literal) : { id: JSON.parse(id ?? '') }),
      )
  } catch {
    // A literal that is not JSON gets the same advice as any other slip.
  }
  const advice = 'Write it like cart.lines[0].sku, files["a.txt"] or orders[id=7].'
  throw new InterkitError('INVALID_INPUT', `${JSON.stringify(path.slice(0, 200))} is not a path. ${advice}`)
}

/** The opposite of `parsePath`. */
export function formatPath(steps: readonly Step[]): string {
  return steps.map(formatStep).join('')
}

function formatStep(step: Step, position: number): string {
  if (typeof step === 'object') return `[id=${JSON.stringify(step.id)}]`
  if (typeof step === 'number' || !/^[A-Za-z_$][\w$]*$/.test(step)) return `[${JSON.stringify(step)}]`
  return position === 0 ? step : `.${step}`
}

/** Whether `path` is `ancestor` or lies below it. Both as `formatPath` writes them. */
export function isWithin(path: string, ancestor: string): boolean {
  return ancestor === '' || path === ancestor || path.startsWith(`${ancestor}.`) || path.startsWith(`${ancestor}[`)
}
