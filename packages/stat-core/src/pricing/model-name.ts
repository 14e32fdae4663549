/** A model id taken apart, whoever spelled it. */
export interface ModelName {
  /** `opus-4.6` for every spelling of that model; the id in lower case if it is not Claude's. */
  key: string
  /** A release date that the id carries, as `20250929`. */
  snapshot: string | null
  /** A Bedrock profile that is tied to a region. */
  regional: boolean
  /** A gateway's way to ask for fast mode. */
  fast: boolean
}

const PROVIDER = String.raw`(?:(?<region>[a-z]+(?:-gov)?)\.)?anthropic\.`
const VERSION = String.raw`\d{1,2}(?:[-.]\d{1,2})?`
const FAMILY_FIRST = `(?<family>[a-z]+)-(?<version>${VERSION})`
const VERSION_FIRST = `(?<leadingVersion>${VERSION})-(?<trailingFamily>[a-z]+)`
const REVISION = String.raw`(?:-v\d+(?::\d+)?)?`
const SNAPSHOT = String.raw`(?:[-@](?<snapshot>\d{8})|[-@](?:latest|default))?`
const CLAUDE_ID = new RegExp(
  `^(?:${PROVIDER})?claude-(?:${FAMILY_FIRST}|${VERSION_FIRST})${REVISION}${SNAPSHOT}${REVISION}(?<fast>-fast)?$`,
)

/** Claude Code appends `[1m]` to ask for the large context window. It names no other model. */
export function withoutWindowSuffix(spelling: string): string {
  return spelling.trim().replace(/\[\d+[km]\]$/i, '')
}

/** Gateways end a Claude's name so to switch thinking on, at the same rates. Others' thinking models have their own. */
export function withoutThinkingSuffix(spelling: string): string {
  return withoutWindowSuffix(spelling).replace(/(?<=claude-[^/]*)[-:]thinking$/i, '')
}

/** The whole id must match: a model that only starts like a known one is another model. */
export function parseModelName(spelling: string): ModelName {
  const plain = withoutWindowSuffix(spelling).toLowerCase()
  const parts = CLAUDE_ID.exec(plain.slice(plain.lastIndexOf('/') + 1))?.groups
  if (parts === undefined) return { key: plain, snapshot: null, regional: false, fast: false }

  const [major, minor = '0'] = (parts.version ?? parts.leadingVersion ?? '').split(/[-.]/)
  return {
    key: `${parts.family ?? parts.trailingFamily}-${major}.${minor}`,
    snapshot: parts.snapshot ?? null,
    regional: parts.region !== undefined && parts.region !== 'global',
    fast: parts.fast !== undefined,
  }
}

export function isOfFamily(id: string, family: string): boolean {
  return /^[a-z]+$/i.test(family) && id.toLowerCase().split('-').includes(family.toLowerCase())
}
