// Writes rollouts as four generations of Codex do, and keeps the bill.

/** 98 has no turn ids, 130 repeats its counts, 151 forks without copying, and 177 writes usage records. */
export const CLIENTS = [98, 130, 151, 177]

const START = Date.UTC(2026, 9, 1)
const NO_COUNTS = [0, 0, 0, 0]

const plus = (a, b) => a.map((count, index) => count + b[index])
const event = (type, fields) => ['event_msg', { type, ...fields }]
const item = (type, fields) => ['response_item', { type, ...fields }]
const isCount = ([, payload]) => payload.type === 'token_count'

const usage = ([input, read, written, output]) => ({
  input_tokens: input + read + written,
  cached_input_tokens: read,
  cache_write_input_tokens: written,
  output_tokens: output,
  reasoning_output_tokens: output >> 2,
  total_tokens: input + read + written + output,
})

export class Codex {
  threads = []
  /** Counts are uncached input, cache reads, cache writes and output. They are `null` where none were written. */
  bill = []
  now = START
  #ids = 0

  /** `filler` gives the text of a kind, such as `instructions` or `output`. */
  constructor(filler = () => 'text') {
    this.filler = filler
  }

  start(client, { meta, ...inherited } = {}) {
    const id = this.#id()
    const thread = {
      ...{ session: id, isPaginated: client >= 151, totals: NO_COUNTS, last: null, model: null, firstOrdinal: 0 },
      ...{ ...inherited, id, folder: 'sessions/2026/10/01', lines: [] },
    }
    thread.name = `rollout-${new Date(this.now).toISOString().slice(0, 19).replaceAll(':', '-')}-${id}.jsonl`
    this.threads.push(thread)
    this.#write(thread, [
      'session_meta',
      {
        ...{
          id,
          cli_version: `0.${client}.0`,
          cwd: '/work/app',
          model_provider: 'openai',
          git: { branch: 'main' },
          ...meta,
        },
        ...{ base_instructions: { text: this.filler('instructions') } },
        ...(client >= 151 && { session_id: thread.session, history_mode: thread.isPaginated ? 'paginated' : 'legacy' }),
      },
    ])
    return thread
  }

  /** A request for each of `requests`, of which all but the last call a tool. With none, the service refuses. */
  turn(thread, client, model, requests) {
    const turnId = this.#startTurn(thread, client)
    if (client >= 177 && thread.model !== null && thread.model !== model && requests.length > 1)
      this.#compact(thread, client, turnId, requests[0], model)
    thread.model = model
    const context = ['turn_context', { turn_id: turnId, cwd: '/work/app', model, summary: this.filler('context') }]
    const message = `${this.#id()} ${this.filler('message')}`
    this.#write(thread, context, thread.isPaginated ? promptItem(message) : event('user_message', { message }))
    if (requests.length === 0) this.#count(thread)
    for (const [index, counts] of requests.entries())
      this.#request(thread, client, turnId, counts, index < requests.length - 1)
    if (turnId) this.#write(thread, event('task_complete', { turn_id: turnId }))
  }

  compact(thread, client, counts) {
    const turnId = this.#startTurn(thread, client)
    this.#compact(thread, client, turnId, counts, thread.model)
    if (turnId) this.#write(thread, event('task_complete', { turn_id: turnId }))
  }

  fork(parent, client) {
    const { id, totals, last, model, isPaginated } = parent
    if (!isPaginated) {
      const fork = this.start(client, { totals, last, model, isPaginated, meta: { forked_from_id: id } })
      // An older client leaves out the lines and the fields that it does not know.
      this.#copy(parent, fork, ([type]) => client >= 177 || type !== 'token_usage_record')
      if (client <= 98) fork.lines = fork.lines.flatMap(withoutTurnId)
      return fork
    }
    const firstOrdinal = parent.firstOrdinal + parent.lines.length
    const meta = { forked_from_id: id, history_base: { thread_id: id, end_ordinal_exclusive: firstOrdinal } }
    return this.start(client, { model, firstOrdinal, meta, ...(client >= 177 && { totals, last }) })
  }

  /** A subagent that inherits its parent's history. */
  spawn(parent, client) {
    const { id, session, totals, last, isPaginated, depth = 0 } = parent
    const source = { subagent: { thread_spawn: { parent_thread_id: id, depth: depth + 1 } } }
    const inherited = { session, isPaginated, depth: depth + 1, meta: { forked_from_id: id, source } }
    const child = this.start(client, { ...inherited, ...(!isPaginated && { totals, last }) })
    const isKept = (line) => (isPaginated ? !isCount(line) : line[0] !== 'turn_context')
    return this.#copy(parent, child, (line) => isKept(line) && line[0] !== 'token_usage_record')
  }

  migrate(thread) {
    if (thread.isPaginated) return
    thread.isPaginated = true
    const [[, meta, openedAt], ...rest] = thread.lines
    let isInTurn = false
    thread.lines = [
      ['session_meta', { ...meta, session_id: thread.id, history_mode: 'paginated' }, openedAt],
      ...rest.flatMap(([type, payload, at], index) => {
        if (payload.type === 'task_started' || payload.type === 'task_complete')
          isInTurn = payload.type === 'task_started'
        if (type === 'session_meta') return []
        if (payload.type !== 'user_message') return [[type, payload, at]]
        const madeUp = isInTurn ? [] : [[...event('task_started', { turn_id: `rollout-${index}` }), at]]
        return [...madeUp, [...promptItem(payload.message), at]]
      }),
    ]
  }

  textOf({ lines, isPaginated, firstOrdinal }) {
    const spelled = lines.map(([type, payload, at], index) => {
      const ordinal = isPaginated ? firstOrdinal + index : undefined
      return `${JSON.stringify({ timestamp: new Date(at).toISOString(), ordinal, type, payload })}\n`
    })
    return spelled.join('')
  }

  #request(thread, client, turnId, counts, callsTool) {
    const call_id = `call_${this.#id()}`
    const [cmd, output] = [this.filler('command'), this.filler('output')]
    const isScript = client >= 151
    if (!isScript) this.#count(thread)
    this.#write(
      thread,
      item('reasoning', { summary: [], encrypted_content: this.filler('reasoning') }),
      item('message', { role: 'assistant', content: [{ type: 'output_text', text: this.filler('message') }] }),
    )
    if (callsTool) {
      const input = JSON.stringify({ cmd })
      const script = { call_id, name: 'exec', input: `text(await tools.exec_command(${input}));` }
      this.#write(
        thread,
        isScript
          ? item('custom_tool_call', script)
          : item('function_call', { call_id, name: 'exec_command', arguments: input }),
      )
    }
    this.#charge(thread, client, turnId, counts, thread.model)
    const exit_code = Number(counts[3] % 25 === 0)
    if (callsTool && isScript) {
      const execution = { command: ['bash', '-c', cmd], status: exit_code ? 'failed' : 'completed', exit_code }
      const parts = ['Script completed\nWall time 0.1 seconds\nOutput:\n', output]
      this.#write(
        thread,
        event('item_completed', { item: { type: 'CommandExecution', ...execution, aggregated_output: output } }),
        item('custom_tool_call_output', { call_id, output: parts.map((text) => ({ type: 'input_text', text })) }),
      )
    } else if (callsTool) {
      const header = `Chunk ID: 0a1b2c\nWall time: 0.1000 seconds\nProcess exited with code ${exit_code}\nOutput:\n`
      this.#write(thread, item('function_call_output', { call_id, output: header + output }))
    }
    Object.assign(thread, { totals: plus(thread.totals, counts), last: counts })
    this.#count(thread)
  }

  #compact(thread, client, turnId, counts, namedModel) {
    this.#charge(thread, client, turnId, client >= 177 ? counts : null, namedModel)
    this.#write(thread, ['compacted', { message: '' }])
    thread.last = NO_COUNTS
    this.#count(thread)
  }

  #charge(thread, client, turn_id, counts, model) {
    this.bill.push({ thread, model: thread.model, counts, at: this.now })
    if (client < 177) return
    const sums = { turn_token_usage: usage(counts), thread_token_usage: usage(plus(thread.totals, counts)) }
    const record = { thread_id: thread.id, turn_id, response_id: `resp_${this.#id()}`, model, usage: usage(counts) }
    this.#write(thread, ['token_usage_record', { ...record, ...sums }])
  }

  #count(thread) {
    const info = thread.last && { total_token_usage: usage(thread.totals), last_token_usage: usage(thread.last) }
    // Each five hours use 20% of their allowance.
    const hours = (this.now - START) / 3_600_000
    const resets_at = START / 1000 + (Math.floor(hours / 5) + 1) * 18_000
    const primary = { used_percent: Math.floor((hours % 5) * 4), window_minutes: 300, resets_at }
    this.#write(thread, event('token_count', { info, rate_limits: { limit_id: 'codex', primary, secondary: null } }))
  }

  #startTurn(thread, client) {
    if (client <= 98) return undefined
    const turn_id = this.#id()
    this.#write(thread, event('task_started', { turn_id }))
    return turn_id
  }

  #copy(from, to, isKept) {
    this.#write(to, ...from.lines.filter(isKept))
    return to
  }

  #write(thread, ...lines) {
    for (const [type, payload] of lines) thread.lines.push([type, payload, this.now])
    this.now += 1000
  }

  #id() {
    return `01a2b744-0000-7000-8000-${(this.#ids++).toString(16).padStart(12, '0')}`
  }
}

function withoutTurnId([type, { turn_id, ...payload }, at]) {
  return payload.type?.startsWith('task_') ? [] : [[type, payload, at]]
}

function promptItem(text) {
  return event('item_completed', { item: { type: 'UserMessage', content: [{ type: 'text', text }] } })
}
