// In a team's database, a path or an error's text may be only a number that says which calls of a session shared it.

const MARK = '\u001f'

export function standIn(number: number): string {
  return MARK + number
}

export function unlessStandIn(text: string | null): string | null {
  return text?.startsWith(MARK) ? null : text
}
