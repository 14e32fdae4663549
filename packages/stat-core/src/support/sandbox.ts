// Claude Code can run its shell commands in a sandbox, where only the project and a temporary folder can be written,
// and no address can be reached directly, localhost included. Its hooks run outside.

export function isSandboxed(env: Readonly<Record<string, string | undefined>>): boolean {
  return env.SANDBOX_RUNTIME === '1'
}

export function howToAllowWriting(folder: string): string {
  return `Make ${folder} a folder that you can write to. In Claude Code's sandbox, that means adding it to sandbox.filesystem.allowWrite in the settings.`
}

export const HOW_TO_LEAVE_SANDBOX =
  "This ran in Claude Code's sandbox, which blocks it. Run it outside, or add the command to sandbox.excludedCommands in the settings."
