// `npm run bench -- team [folder]`: a team's database of ten million requests, against one person's own ledger.

import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { query, startPostgres } from '../testing/postgres.js'
import { generateCorpus } from './corpus.js'
import { describeRatios, median, removeFolder, runInterkit } from './measure.js'

const PEOPLE = 100
const DAY = 86_400_000

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { requests: { type: 'string', default: '10000000' }, rounds: { type: 'string', default: '5' } },
})
const scratch = mkdtempSync(join(tmpdir(), 'interkit-bench-'))
const server = await startPostgres({ fsync: 'off', max_wal_size: '4GB' })

try {
  const folder = positionals[0] === undefined ? generateCorpus(join(scratch, 'corpus'), 1000) : resolve(positionals[0])
  const place = { folders: [folder], home: join(scratch, 'home') }
  const url = await server.createDatabase()
  const { requests } = runInterkit(place).json.totals
  console.log(`First push of ${requests} requests: ${runInterkit(place, ['push', url]).seconds.toFixed(1)} s`)
  await multiply(url, Math.ceil(Number(values.requests) / requests) - 1)

  const commands = {
    'usage --by month --db': ['usage', '--by', 'month', '--db', url],
    'usage --by user --db': ['usage', '--by', 'user', '--db', url],
    'push with nothing new': ['push', url],
  }
  const rounds = Array.from({ length: Number(values.rounds) }, () => ({
    local: runInterkit(place, ['usage', '--by', 'month']),
    ...Object.fromEntries(Object.entries(commands).map(([name, args]) => [name, runInterkit(place, args)])),
  }))
  console.log(`The team has ${rounds[0]['usage --by month --db'].json.totals.requests} requests`)
  for (const name of Object.keys(rounds[0])) {
    const seconds = median(rounds.map((round) => round[name].seconds)).toFixed(2)
    const ratios = rounds.map((round) => round[name].seconds / round.local.seconds)
    console.log(`${name.padEnd(26)}${seconds} s  ${describeRatios(ratios)} × local`)
  }
  for (const command of ['fanout', 'waste', 'tools', 'agents', 'report']) {
    runInterkit(place, [command])
    const local = runInterkit(place, [command]).seconds
    const { seconds, megabytes } = runInterkit(place, [command, '--db', url])
    const ratio = (seconds / local).toFixed(0)
    console.log(
      `${`${command} --db`.padEnd(26)}${seconds.toFixed(1)} s, once  ${ratio} × local  peak ${megabytes.toFixed(0)} MB`,
    )
  }
} finally {
  server.remove()
  removeFolder(scratch)
}

/** Copies the pushed sessions, runs, requests, buckets and tool calls in SQL, for other people on other days. Pushing them would take an hour. */
async function multiply(url, copies) {
  const [{ runs }] = await query(url, 'select max(id) as runs from interkit.runs')
  const origin = { origin_id: `2 + copy % ${PEOPLE}` }
  const shift = `(copy % 180)::bigint * ${DAY}`
  const usage = { ...origin, run_id: `run_id + copy * ${runs}`, at: `at - ${shift}` }
  const changes = {
    sessions: { ...origin, id: `id || '-' || copy` },
    runs: {
      ...origin,
      id: `id + copy * ${runs}`,
      session_id: `session_id || '-' || copy`,
      started_at: `started_at - ${shift}`,
      ended_at: `ended_at - ${shift}`,
    },
    requests: { ...usage, key: `copy || key`, started_at: `started_at - ${shift}` },
    usage_buckets: usage,
    summaries: {
      session_id: `session_id || '-' || copy`,
      first_at: `first_at - ${shift}`,
      last_at: `last_at - ${shift}`,
    },
    tool_calls: { ...usage, id: `copy || id`, ended_at: `ended_at - ${shift}` },
  }
  await query(
    url,
    `insert into interkit.origins (user_name, machine, pushed_at) select 'user-' || n, 'laptop-' || n, now() from generate_series(1, ${PEOPLE}) as n`,
  )
  for (const [table, changed] of Object.entries(changes)) {
    const found = await query(
      url,
      `select column_name from information_schema.columns where table_schema = 'interkit' and table_name = '${table}' order by ordinal_position`,
    )
    const columns = found.map(({ column_name: name }) => changed[name] ?? name)
    await query(
      url,
      `insert into interkit.${table} overriding system value select ${columns} from generate_series(1, ${copies}) as copy, interkit.${table}`,
    )
  }
  await query(url, 'vacuum analyze')
}
