import type { Command } from 'commander'
import { addCommand, withJson } from '../command/define.ts'

export function definePush(program: Command): void {
  withJson(
    addCommand(
      program,
      'push',
      "send what is new to a team's PostgreSQL database",
      'push postgres://ada@db.example.com/work',
    ),
  )
    .argument('[postgres-url]', "by default INTERKIT_TEAM_URL, else the config's")
    .option('--user <name>', "by default the last one used, else your account's")
    .option('--machine <name>', "by default the last one used, else the host's")
    .option('--details', 'also send descriptions, file paths, error phrases and observation context')
    .option('--dry-run', 'show what would be sent')
    .action(async (url, flags) => (await import('./push.ts')).push(url, flags))
}
