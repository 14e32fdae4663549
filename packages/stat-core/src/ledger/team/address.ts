import { InterkitError } from '../../support/error.ts'

const FORM = 'postgres://user@host/database'

/** A URL of any kind, which would make a poor name for a file. */
export function isUrl(database: string): boolean {
  return /^\s*[a-z][a-z\d+.-]+:\/\//i.test(database)
}

/** Checks a URL, and gives it without its password and options, for messages. No error repeats the URL. */
export function displayAddress(url: string): string {
  if (!/^postgres(?:ql)?:\/\//i.test(url)) {
    throw new InterkitError('INVALID_INPUT', `A team's database must be given as a URL: ${FORM}.`)
  }
  // A socket's URL has a user and no host, which the standard does not allow.
  const hasHost = !/^[^/]*\/\/[^/]*@\//.test(url)
  const standard = hasHost ? url : url.replace('@/', '@socket/')
  const parsed = URL.canParse(standard) ? new URL(standard) : null
  // An unescaped mark in a password moves the rest of it to these parts.
  const hasStrayAt = ({ pathname, search, hash, searchParams }: URL) =>
    [pathname || search, hash, ...searchParams.keys()].join().includes('@')
  if (parsed === null || hasStrayAt(parsed)) {
    throw new InterkitError(
      'INVALID_INPUT',
      `The database's URL is not valid. Write it as ${FORM}, with any / ? # or % in the password percent-encoded.`,
    )
  }
  const { username, host, pathname } = parsed
  return `postgres://${username && `${username}@`}${hasHost ? host : ''}${pathname}`
}
