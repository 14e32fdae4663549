/** A name to hide, and what to call it. The alias is only asked for if the name turns up. */
export type Secret = [name: string, alias: () => string]

const SHORTEST_SECRET = 3
const WORD = /\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{L}+|\p{N}+/gu
const WORD_EDGE = String.raw`(?!(?<=\p{L})\p{Ll}|(?<=\p{Lu})\p{Lu}(?!\p{Ll})|(?<=\p{N})\p{N})`

/** Replaces each name where it is a whole part of a label, in any case and with any separators. */
export function scrubber(secrets: readonly Secret[]): (label: string) => string {
  const longestFirst = secrets
    .map(([name, alias]) => ({ name, letters: lettersOf(name), alias }))
    .filter(({ letters }) => letters.length >= SHORTEST_SECRET)
    .sort((a, b) => b.letters.length - a.letters.length)

  return (label) => {
    const letters = lettersOf(label)
    const suspects = longestFirst.filter((secret) => letters.includes(secret.letters))
    if (suspects.length === 0) return label
    const choices = suspects.map(({ name }) => `(${spellingsOf(name)})`).join('|')
    const pattern = new RegExp(`${WORD_EDGE}(?:${choices})${WORD_EDGE}`, 'gu')
    return label.replace(pattern, (_, ...groups) => suspects[groups.findIndex(Boolean)]?.alias() ?? '')
  }
}

function lettersOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, '').toUpperCase()
}

function spellingsOf(name: string): string {
  // The `i` flag would blind the edges to camelCase.
  const anyCase = (word: string) => word.replace(/./gu, (letter) => `[${letter.toLowerCase()}${letter.toUpperCase()}]`)
  return (name.match(WORD) ?? []).map(anyCase).join(String.raw`[^\p{L}\p{N}]*`)
}
