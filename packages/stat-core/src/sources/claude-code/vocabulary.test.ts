import { expect, test } from 'vitest'
import { classifyFailure } from '../../model/tools.ts'
import { vocabulary } from './vocabulary.ts'

test.each([
  ['Bash', 'Exit code 1', 'denied:permission-rule', 'permission-denied'],
  ['Bash', 'Exit code 1\nFile does not exist', null, 'command-failed'],
  ['Bash', "grep: The user doesn't want to", null, 'command-failed'],
  ['Bash', "The user doesn't want to proceed", null, 'user-refused'],
  ['Read', 'Sibling tool call errored', null, 'sibling-cancelled'],
  ['Bash', '[Request interrupted by user for tool use]', null, 'interrupted'],
  ['Edit', 'Found 3 matches of the string', null, 'edit-ambiguous'],
  ['Edit', 'File has been modified since read', null, 'file-changed'],
  ['Read', 'File content (30000 tokens) exceeds maximum', null, 'file-too-large'],
  ['mcp__db__query', 'connection lost', 'something_new', 'other'],
])('%s failing with "%s" and code %s is %s', (tool, text, code, expected) => {
  expect(classifyFailure(vocabulary, tool, { text, code })).toBe(expected)
})
