import type { Command } from 'commander'
import { addCommand, withFilters, withJson } from '../command/define.ts'

export function defineUpkeep(program: Command): void {
  withJson(addCommand(program, 'sync', 'read new transcripts into the ledger', 'sync'))
    .option('--background', 'also push, if a team is configured, and show a failure in `status` and in Claude Code')
    .action(async (flags) => (await import('./sync.ts')).sync(flags))

  withJson(
    addCommand(program, 'status', 'where it reads and writes, how fresh it is, what was skipped', 'status'),
  ).action(async (flags) => (await import('./status.ts')).status(flags))

  withJson(addCommand(program, 'import', 'count and store a headless run, or a loose transcript', 'import run.jsonl'))
    .argument('[files...]', 'what `claude -p` printed as json or stream-json, or transcripts; by default, stdin')
    .action(async (files, flags) => (await import('./import.ts')).importFiles(files, flags))

  withJson(addCommand(program, 'merge', "take in another machine's ledger", 'merge laptop.db'))
    .argument('<file>', 'a ledger or a backup of one, which is only read')
    .action(async (file, flags) => (await import('./merge.ts')).merge(file, flags))

  withFilters(
    withJson(
      addCommand(program, 'forget', 'remove sessions for good, from the backups too', 'forget --project secret --yes'),
    ),
  )
    .option('--yes', 'remove them; without it, only show what would go')
    .action(async (flags) => (await import('./forget.ts')).forget(flags))
  withJson(addCommand(program, 'backup', 'copy the ledger now; a sync does so each day', 'backup ~/Backups'))
    .argument('[file]', 'a file or folder to copy it to; by default, the folder of the daily backups')
    .option('--if-due', 'only take the one that a sync would, and print nothing')
    .action(async (file, flags) => (await import('./backup.ts')).backup(file, flags))

  withJson(addCommand(program, 'restore', 'put back a lost or damaged ledger, and catch up', 'restore'))
    .argument('[file]', 'the backup to go back to; by default, the latest sound one')
    .option('--afresh', 'start a new ledger from the transcripts that still exist')
    .action(async (file, flags) => (await import('./backup.ts')).restore(file, flags))
}
