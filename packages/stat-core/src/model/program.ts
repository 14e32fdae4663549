/** Steps that print nothing worth naming, and words that only start the real program. */
const LEAD_IN =
  /^(?:[\s({]|(?:cd|pushd|export|source|\.|set|unset|sleep|mkdir|echo)\s[^;&|\n]*(?:&&|;|\n)|#.*\n|\w+=(?:"[^"]*"|'[^']*'|[^\s"'(`]*)\s|&&|(?:sudo|time|env|nice|exec|npx|bunx|uvx|(?:uv|poetry) run|(?:pnpm|bundle) exec|python3? -m|timeout \w+)\s)*/
/** Lower case and nearly all letters, as a program's name is and a secret is not. */
const PROGRAM = /^(?:[\w.~/-]*\/)?([a-z][a-z_+-]{0,19}\d{0,2})(?:\.(?:sh|exe|py|js))?(?:$|[\s;&|)])/
const SHELL_WORDS = ['cd', 'for', 'while', 'until', 'if', 'export', 'set']
const LOOKED_AT = 300

/** The name of the program that a command runs, and nothing else of it. `null` if that is not plain. */
export function programOf(command: unknown): string | null {
  if (typeof command !== 'string') return null
  const start = command.slice(0, LOOKED_AT)
  const name = PROGRAM.exec(start.slice(LEAD_IN.exec(start)?.[0].length))?.[1]
  return name === undefined || SHELL_WORDS.includes(name) ? null : name
}
