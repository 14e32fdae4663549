// Stand-ins for the tools that call the old plugins: how each finds a script, and their programs.

import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import Database from 'better-sqlite3'
import { expect } from 'vitest'
import { tempFolder, writeTree } from '../../../../testing/files.ts'
import { withPlugin } from './plugin.ts'

/** A machine with the plugin, whose folders all have a space in their names. */
export function withSiblings(tree = {}) {
  const user = join(tempFolder(), 'a user')
  const bin = join(user, 'bin')
  const home = join(user, '.interkit')
  const PATH = [bin, dirname(process.execPath), '/usr/bin', '/bin'].join(':')
  const machine = withPlugin({ HOME: user, INTERKIT_HOME: home, PATH }, tree)
  const oldDatabase = join(user, '.claude/interstat/metrics.db')
  const cache = join(user, '.claude/plugins/cache/interagency-marketplace/interstat')

  /** Puts a program on the PATH, which logs its arguments and then runs `body`. */
  function standIn(name, body = '') {
    writeTree(bin, { [name]: `#!/bin/sh\n(IFS='|'; echo "$*") >> "$0.log"\n${body}\n` })
    chmodSync(join(bin, name), 0o755)
  }

  function callsOf(name) {
    const log = join(bin, `${name}.log`)
    return existsSync(log) ? readFileSync(log, 'utf8').trimEnd().split('\n') : []
  }

  /** As Intercore and Galiana look: in the highest x.y.z of the plugin's cache. */
  function lookUp(script, versions = cache) {
    const highest = readdirSync(versions)
      .filter((name) => /^\d+\.\d+\.\d+$/.test(name))
      .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
      .at(-1)
    return join(versions, highest, 'scripts', script)
  }

  const bash = (...args) => machine.start(['bash', ...args]).done

  /** The JSON of a call that must succeed. */
  async function call(script, ...args) {
    const { code, stdout, stderr } = await bash(lookUp(script), ...args)
    expect(code, stderr).toBe(0)
    return JSON.parse(stdout)
  }

  /** Runs one statement on the old database, and gives its rows as arrays. */
  function sql(text, ...values) {
    const connection = new Database(oldDatabase)
    try {
      const statement = connection.prepare(text)
      return statement.reader ? statement.raw().all(...values) : statement.run(...values)
    } finally {
      connection.close()
    }
  }

  return { ...machine, user, home, oldDatabase, cache, standIn, callsOf, lookUp, bash, call, sql }
}
