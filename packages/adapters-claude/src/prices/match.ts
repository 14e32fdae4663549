import type { PriceBook } from '@interkit/stat-core'

const FAMILY_FIRST = String.raw`(?<family>[a-z]{1,20})-(?<major>\d{1,2})(?:[-.](?<minor>\d{1,2}))?`
/** Slugs drop the point: `claude-35-sonnet` is 3.5. */
const VERSION_FIRST = String.raw`(?<leadingMajor>\d)(?:[-.]?(?<leadingMinor>\d))?-(?<trailingFamily>[a-z]{1,20})`
/** Ways to run a model that leave its price alone. Any other ending, such as `-fast`, may not. */
const SAME_PRICE = '(?:-(?:thinking|reasoning|non-reasoning|adaptive|latest))?'
const NAME = new RegExp(`^(?:anthropic[-/])?claude-(?:${FAMILY_FIRST}|${VERSION_FIRST})(?<date>-\\d{8})?${SAME_PRICE}$`)

/** The id of the model that a feed means, known or new, by family and version. `null` if that is not certain. */
export function matchModel(name: string, book: PriceBook): string | null {
  const parts = NAME.exec(name.toLowerCase())?.groups
  if (parts === undefined) return null
  const [major, minor = '0'] = [parts.major ?? parts.leadingMajor, parts.minor ?? parts.leadingMinor]
  const undated = `claude-${parts.family ?? parts.trailingFamily}-${major}${minor === '0' ? '' : `-${minor}`}`
  // Another date on a known model may be another release. A new model's spellings are all filed under one id.
  return book.search(undated).length === 0 ? undated : book.modelId(undated + (parts.date ?? ''))
}
