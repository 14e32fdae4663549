// What the real Gemini CLI, OpenCode, Copilot CLI and pi wrote, as homes that a ledger can search.

import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import Database from 'better-sqlite3'
import { onTestFinished } from 'vitest'
import { FIXTURES, readJson, readTree, tempFolder, writeTree } from '../../../testing/files.ts'
import { transcriptFolders } from '../src/ledger/index.ts'
import { ledgerOn, select } from './ledgers.ts'

export const recording = (name, ...path) => join(FIXTURES, 'agents', name, ...path)

export function filesOf(name) {
  if (existsSync(recording(name, 'home'))) return readTree(recording(name, 'home'))
  if (!existsSync(recording(name, 'files.json'))) return {}
  const files = Object.entries(readJson(recording(name, 'files.json')))
  return Object.fromEntries(files.map(([path, value]) => [path, JSON.stringify(value, null, 2)]))
}

/** It stays open, with its log, as while OpenCode runs. */
export function openCodeDatabase(path, sqlFile = recording('opencode', 'opencode.sql')) {
  mkdirSync(dirname(path), { recursive: true })
  const database = new Database(path)
  onTestFinished(() => database.close())
  database.exec('pragma journal_mode = WAL; pragma synchronous = off; pragma foreign_keys = off')
  return database.exec(readFileSync(sqlFile, 'utf8'))
}

export const OPENCODE_DB = '.local/share/opencode/opencode.db'

/** A ledger that searches a home as the CLI does. It is not synced yet. */
export function ledgerAt(HOME, env = {}) {
  return ledgerOn(HOME, { transcripts: transcriptFolders({ HOME, ...env }) })
}

export async function syncedHome(files) {
  const ledger = await ledgerAt(writeTree(tempFolder(), files))
  await ledger.sync()
  return ledger
}

export async function syncedRecording(name) {
  const ledger = await ledgerAt(writeTree(tempFolder(), filesOf(name)))
  if (name === 'opencode') openCodeDatabase(join(ledger.folder, OPENCODE_DB))
  await ledger.sync()
  return ledger
}

/** Each as input, output and cache reads, smallest first. */
export function requestsIn(ledger) {
  const sql = 'select input_tokens, output_tokens, cache_read_tokens from requests order by 2, 1'
  return select(ledger, sql).map(Object.values)
}

export async function requestsBy(ledger, by) {
  return Object.fromEntries((await ledger.usage({ by })).rows.map(({ key, requests }) => [key, requests]))
}
