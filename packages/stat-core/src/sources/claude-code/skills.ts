// Newer clients mark each reply with the skill in use. For older ones, their rule is applied here: a skill lasts from
// its call or its slash command until the next prompt that starts a turn.

import { asLabel, asObject, type JsonObject } from '../../support/json.ts'
import type { ReaderState } from './reader-state.ts'
import { textsOf } from './tool-blocks.ts'

export const SKILL_TOOL = 'Skill'

/** The first 2.1 release that is known to write `attributionSkill`. */
const FIRST_MARKING_PATCH = 123
const COMMAND = /^\s*<command-message>[^<]*<\/command-message>[^<]*<command-name>\/?([^\s<]+)<\/command-name>/

function marksNoSkills({ version }: JsonObject): boolean {
  const [major = Number.NaN, minor = 0, patch = 0] = (asLabel(version) ?? '-').split('.').map(Number)
  return (major - 2 || minor - 1 || patch - FIRST_MARKING_PATCH) < 0 && !Number.isNaN(major)
}

/** The name in a prompt that is a slash command. */
export function commandIn(content: unknown): string | null {
  const [text] = textsOf(content)
  return typeof text === 'string' ? asLabel(COMMAND.exec(text)?.[1]) : null
}

export function noteTurn(state: ReaderState, prompt: JsonObject): void {
  state.skill = marksNoSkills(prompt) ? commandIn(asObject(prompt.message).content) : null
  state.skillCall = null
}

/** `block` is any block of a message in the file's own thread. */
export function noteSkillCall(state: ReaderState, block: JsonObject, line: JsonObject): void {
  if (block.type === 'tool_use' && block.name === SKILL_TOOL && marksNoSkills(line)) {
    const { skill, command } = asObject(block.input)
    const name = asLabel(
      asLabel(skill ?? command)
        ?.trim()
        .replace(/^\//, ''),
    )
    const id = asLabel(block.id)
    if (id !== null && name !== null) state.skillCall = { id, name }
  } else if (state.skillCall !== null && block.tool_use_id === state.skillCall.id) {
    // A forked skill has done its work in a subagent by now.
    const hasLoaded = block.is_error !== true && asObject(line.toolUseResult).status !== 'forked'
    if (hasLoaded) state.skill = state.skillCall.name
    state.skillCall = null
  }
}
