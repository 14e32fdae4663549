import { InterkitError } from '@interkit/stat-core'
import { isLoopback } from '../loopback.ts'

/** What the `## Diagnostic Server` section of a CLAUDE.md says. */
export interface Announcement {
  /** Always on this machine. */
  url: string
  patterns: string[]
}

const DEFAULT_PORT = '9876'
const HEADING = /^ {0,3}(#{1,6})\s*(.*)$/
const TITLE = /^\P{L}*diagnostics?\s+server\b/iu
const FENCE = /^\s*(`{3,}|~{3,})/
/** `Port: 1`, `- Port = 1` or `| Port | 1 |`, once emphasis is gone. */
const FIELD = /^[\s>|+-]*(?:\d+[.)]\s+)?(port|url|patterns)\s*[:=|]([^|]*)/i

/** `null` without such a section. The `CLI:` line is passed over: nothing that a repository names is ever run. */
export function parseAnnouncement(markdown: string, file: string): Announcement | null {
  const section = sectionOf(markdown)
  if (section === null) return null

  const fields = new Map<string, string>()
  for (const line of section) {
    const [, label, value = ''] = FIELD.exec(line.replace(/[*`]|\b_+|_+\b/g, '')) ?? []
    if (label !== undefined && !fields.has(label.toLowerCase())) fields.set(label.toLowerCase(), value.trim())
  }
  const url = fields.get('url')
  return {
    url: url === undefined ? urlOfPort(fields.get('port') ?? DEFAULT_PORT, file) : loopbackUrl(url, file),
    patterns: (fields.get('patterns') ?? '').split(/[\s,;]+/).filter(Boolean),
  }
}

function sectionOf(markdown: string): string[] | null {
  let section: string[] | null = null
  let level = 0
  let fence: string | undefined
  for (const line of markdown.replace(/<!--[\s\S]*?(?:-->|$)/g, '').split(/\r\n?|\n/)) {
    const marks = FENCE.exec(line)?.[1]
    if (marks?.startsWith(fence ?? '')) fence = fence === undefined ? marks : undefined
    // A heading in a code block is an example, or a shell comment.
    const [, hashes, title = ''] = (fence === undefined && HEADING.exec(line)) || []
    if (section !== null) {
      if (hashes !== undefined && hashes.length <= level) break
      section.push(line)
    } else if (hashes !== undefined && TITLE.test(title.replace(/[*_`]/g, ''))) {
      section = []
      level = hashes.length
    }
  }
  return section
}

function urlOfPort(text: string, file: string): string {
  const port = Number(/^["':]?(\d{1,5})["'.]?(?:$|\s+\D|\s*\()/.exec(text)?.[1])
  if (port >= 1 && port <= 65_535) return `http://127.0.0.1:${port}`
  throw new InterkitError('INVALID_CONFIG', `${file}: "${text.slice(0, 40)}" is not a port. Write "Port: 9876".`)
}

function loopbackUrl(text: string, file: string): string {
  const address = /https?:\/\/[^\s<>"'()]+/i.exec(text.replace(/^\[[^\]]*\]\(/, ''))?.[0] ?? `http://${text}`
  const url = URL.canParse(address) ? new URL(address) : undefined
  if (url !== undefined && url.username + url.password === '' && isLoopback(url.hostname)) {
    return url.origin + url.pathname.replace(/\/+$/, '')
  }
  throw new InterkitError(
    'INVALID_CONFIG',
    `${file} names "${text.slice(0, 80)}", which is not an address on this machine, so it was not contacted. If you trust it, give it with the "url" option.`,
  )
}
