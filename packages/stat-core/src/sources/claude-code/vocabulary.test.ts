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
  [
    'Bash',
    "Output redirection to '/var/a.log' was blocked. For security, Claude Code may only",
    null,
    'permission-denied',
  ],
  ['Bash', "Output redirection to '/var/a.log' was blocked by a deny rule.", null, 'permission-denied'],
  ['Bash', "ls in '/etc' was blocked. For security, Claude Code may only list", null, 'permission-denied'],
  ['PowerShell', "get-content targeting 'C:\\a' was blocked. For security, Claude Code", null, 'permission-denied'],
  ['PowerShell', 'This PowerShell command contains multiple operations. The', null, 'permission-denied'],
  ['PowerShell', 'The term is not recognized', null, 'command-failed'],
  ['mcp__db__query', 'MCP error -32001: Request timed out', null, 'timed-out'],
  ['mcp__db__query', 'MCP error -32602: Invalid params', null, 'other'],
  ['mcp__db__query', 'connection lost', 'something_new', 'other'],
])('%s failing with "%s" and code %s is %s', (tool, text, code, expected) => {
  expect(classifyFailure(vocabulary, tool, { text, code })).toBe(expected)
})

test.each([
  ['Exit code 1\ncat: out.txt: No such file or directory', 'Exit code 1'],
  ['Exit code 143\nCommand timed out after 2m 0s', 'Command timed out'],
  ['Exit code 137\n[Request interrupted by user for tool use]', 'Request interrupted by user'],
  ['Permission to use Bash with command rmdir nothing has been denied.', 'Permission to use the tool was denied'],
  ['Permission for this action has been denied. Reason: it runs mysql', 'Permission to use the tool was denied'],
  [
    'This Bash command contains multiple operations. The following part',
    'This Bash command contains multiple operations',
  ],
  ["Claude requested permissions to write to /a/CLAUDE.md, but you haven't", 'Claude requested permissions'],
  ['PreToolUse:Bash hook error: [./guard.sh]: no', 'Hook error'],
  ["The user doesn't want to proceed with this tool use. The tool use", "The user doesn't want to proceed"],
  ['Error: No such tool available: NoSuchTool', 'Error: No such tool available'],
  ["Agent type 'tester' not found. Available agents: Plan", "Agent type '…' not found"],
  ['InputValidationError: Read failed due to the following issues:', 'InputValidationError'],
  ['String to replace not found in file.\nString: absent', 'String to replace not found in file'],
  ['Found 3 matches of the string to replace.\nString: twice', 'Found 3 matches'],
  ['File does not exist. Note: your current working directory is /a.', 'File does not exist'],
  ['File content (30000 tokens) exceeds maximum allowed tokens', 'File content (…) exceeds the maximum'],
  ['Request failed with status code 504', 'Request failed with status code 504'],
  ['MCP error -32001: Request timed out', 'MCP error -32001'],
  ['MCP server "db" tool "query" timed out after 60s', 'MCP server "…" tool "…" timed out'],
  ["ls in '/etc' was blocked. For security, Claude Code may only list", "Access to '…' was blocked"],
])('of %j, "%s" is kept, which has the same class', (text, phrase) => {
  expect(vocabulary.errorPhrase(text)).toBe(phrase)
  expect(vocabulary.errorPhrase(phrase)).toBe(phrase)
  expect(vocabulary.failureClass({ text: phrase, code: null })).toBe(vocabulary.failureClass({ text, code: null }))
})
