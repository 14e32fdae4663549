import type { Connection } from '../database/driver.ts'

export type SettingName =
  'prices' | 'relayed-keys' | 'changed-at' | 'unreadable' | 'bead-pattern' | 'revision' | 'journal-damaged-lines'

export function readSetting(connection: Connection, name: SettingName): string | undefined {
  return connection.prepare('select value from settings where name = ?').pluck().get(name) as string | undefined
}

export function writeSetting(connection: Connection, name: SettingName, value: string): void {
  connection.prepare('replace into settings (name, value) values (?, ?)').run(name, value)
}
