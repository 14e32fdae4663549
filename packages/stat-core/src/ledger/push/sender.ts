import { hostname, userInfo } from 'node:os'
import { InterkitError } from '../../support/error.ts'
import type { Sender } from './bookmark.ts'

const MAX_NAME_LENGTH = 200

export function checkNames(given: Partial<Sender>): void {
  for (const key of ['user', 'machine'] as const) {
    const name = given[key]?.trim()
    if (name === '' || (name !== undefined && (name.length > MAX_NAME_LENGTH || /\p{Cc}/u.test(name)))) {
      throw new InterkitError(
        'INVALID_INPUT',
        `"${key}" must be a name of 1 to ${MAX_NAME_LENGTH} printable characters.`,
      )
    }
  }
}

/** Names hold from one push to the next, as a laptop's own changes with the network. Details are asked for each time. */
export function senderOf(given: Partial<Sender>, last: Sender | null): Sender {
  const user = given.user?.trim() ?? last?.user ?? accountName()
  const machine = given.machine?.trim() ?? last?.machine ?? hostname()
  const used = last === null ? [] : [...last.formerNames, { user: last.user, machine: last.machine }]
  const formerNames = used.filter((names) => names.user !== user || names.machine !== machine)
  return { user, machine, formerNames, details: given.details ?? false }
}

function accountName(): string {
  try {
    return userInfo().username
  } catch (cause) {
    throw new InterkitError('INVALID_INPUT', 'This account has no name. Give one with --user.', { cause })
  }
}
