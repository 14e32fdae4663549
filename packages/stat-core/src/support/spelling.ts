/** What the ways to type a name have in common: `Max 5x`, `max_5x` and `max-5x` are all `max5x`. */
export function squeeze(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '')
}
