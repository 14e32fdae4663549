/** Forward only: a database is its owner's one copy. Entry n takes format n to n + 1. Never edit a released one. */
export const MIGRATIONS: readonly string[] = [
  `
  create table settings (name text primary key, value text not null) without rowid;

  create table modules (
    name text primary key,
    format integer not null,
    seen_revision integer not null default 0
  ) without rowid;

  create table journal_cursors (file text primary key, read_to integer not null) without rowid;

  create table pushes (team_id text primary key, bookmark text not null) without rowid;

  create table sources (
    path text primary key,
    stamp integer not null,
    file_stamp integer not null,
    inode real not null,
    size integer not null,
    read_to integer not null,
    seam integer not null,
    skipped text,
    state text not null
  );

  create table sessions (
    id text primary key,
    project text not null,
    evidence integer not null,
    seen_at integer not null
  ) without rowid;

  create table session_changes (session_id text primary key, revision integer not null) without rowid;

  create table contexts (session_id text, at integer, bead text, phase text, primary key (session_id, at)) without rowid;

  create table pinned_contexts (
    session_id text,
    agent_id text,
    bead text,
    phase text,
    primary key (session_id, agent_id)
  ) without rowid;

  create table runs (
    id integer primary key,
    session_id text not null,
    agent_id text not null,
    started_at integer,
    ended_at integer,
    meta_type text,
    meta_description text,
    meta_parent_agent_id text,
    hinted_type text,
    dispatch_id text,
    dispatch_seen_at integer,
    workflow text,
    unique (session_id, agent_id)
  );

  create table requests (
    key text not null,
    part integer not null,
    run_id integer not null,
    at integer not null,
    started_at integer not null,
    kind text not null,
    evidence integer not null,
    opened_at integer not null,
    model_name text not null,
    model text not null,
    requested_model text,
    modes integer not null,
    branch text,
    skill text,
    bead text,
    phase text,
    requests integer not null,
    unpriced_requests integer not null,
    incomplete_requests integer not null,
    input_tokens integer not null,
    output_tokens integer not null,
    cache_write_5m_tokens integer not null,
    cache_write_1h_tokens integer not null,
    cache_read_tokens integer not null,
    web_searches integer not null,
    input_cost integer not null,
    output_cost integer not null,
    cache_write_5m_cost integer not null,
    cache_write_1h_cost integer not null,
    cache_read_cost integer not null,
    web_search_cost integer not null,
    primary key (key, part)
  );
  create index requests_by_run on requests (run_id, at);

  create table usage_buckets (
    run_id integer not null,
    at integer not null,
    model text not null,
    requested_model text,
    branch text,
    skill text,
    bead text,
    phase text,
    requests integer not null,
    unpriced_requests integer not null,
    incomplete_requests integer not null,
    input_tokens integer not null,
    output_tokens integer not null,
    cache_write_5m_tokens integer not null,
    cache_write_1h_tokens integer not null,
    cache_read_tokens integer not null,
    web_searches integer not null,
    input_cost integer not null,
    output_cost integer not null,
    cache_write_5m_cost integer not null,
    cache_write_1h_cost integer not null,
    cache_read_cost integer not null,
    web_search_cost integer not null
  );
  create index usage_buckets_by_run on usage_buckets (run_id, at);
  create index usage_buckets_by_bead on usage_buckets (bead) where bead is not null;

  create table tool_calls (
    id text primary key,
    run_id integer,
    evidence integer,
    opened_at integer,
    name text,
    at integer,
    position integer,
    file_path text,
    target integer,
    agent_type text,
    description text,
    result_evidence integer,
    ended_at integer,
    is_error integer,
    result_bytes integer,
    error_text text,
    error_code text
  );
  create index tool_calls_by_run on tool_calls (run_id, at, position);

  create table compactions (
    id text primary key,
    run_id integer not null,
    evidence integer not null,
    opened_at integer not null,
    at integer not null,
    cause text,
    tokens_before integer,
    tokens_after integer
  );

  create table cost_states (key text primary key, session_id text not null, fact text not null);
  create index cost_states_by_session on cost_states (session_id);

  create table lineage_links (link text, session_id text, primary key (link, session_id)) without rowid;

  create table unattributed (
    session_id text not null,
    model text not null,
    at integer not null,
    input_tokens integer not null,
    output_tokens integer not null,
    cache_write_5m_tokens integer not null,
    cache_write_1h_tokens integer not null,
    cache_read_tokens integer not null,
    web_searches integer not null,
    cost integer
  );
  create index unattributed_by_session on unattributed (session_id);

  -- A view, so that names and parents do not depend on which file was read first.
  create view agent_runs as
  select
    runs.id,
    runs.session_id,
    runs.agent_id,
    sessions.project,
    case when runs.agent_id = '' then 'main' else 'subagent' end as lane,
    case when runs.agent_id = '' then 'main'
      else coalesce(runs.meta_type, dispatch.agent_type, runs.hinted_type, 'unknown') end as agent,
    coalesce(runs.meta_description, dispatch.description) as description,
    case when runs.agent_id <> '' then coalesce(runs.meta_parent_agent_id, dispatcher.agent_id, '') end as parent_agent_id,
    runs.dispatch_id,
    runs.workflow,
    runs.started_at,
    runs.ended_at
  from runs
  left join sessions on sessions.id = runs.session_id
  left join tool_calls as dispatch on dispatch.id = runs.dispatch_id
  left join runs as dispatcher on dispatcher.id = dispatch.run_id and dispatcher.id <> runs.id;
  `,
  `
  alter table runs add column source text not null default 'claude-code';
  alter table sessions add column tags text;
  create index runs_by_dispatch on runs (dispatch_id) where dispatch_id is not null;
  alter table runs add column dispatch_target integer;
  create index runs_by_target on runs (dispatch_target) where dispatch_target is not null;
  create index dispatches_by_target on tool_calls (target, at) where agent_type is not null;
  alter table sources add column edition integer not null default 1;

  create table prompts (
    id text primary key,
    run_id integer not null,
    evidence integer not null,
    opened_at integer not null,
    at integer not null
  );
  create index prompts_by_run on prompts (run_id, at);

  create table omissions (
    id text primary key,
    run_id integer not null,
    evidence integer not null,
    opened_at integer not null,
    at integer not null,
    requests integer not null
  );
  create index omissions_by_run on omissions (run_id);

  create table limits (
    source text,
    name text,
    window_minutes integer,
    resets_at integer,
    used_percent real,
    at integer not null,
    primary key (source, name, window_minutes, resets_at, used_percent)
  ) without rowid;

  create table pull_requests (
    session_id text,
    repository text,
    number integer,
    at integer not null,
    primary key (session_id, repository, number)
  ) without rowid;

  create table worktrees (
    session_id text,
    at integer,
    path text,
    branch text,
    entered_from text,
    left_branch text,
    primary key (session_id, at)
  ) without rowid;

  create table checkouts (worktree text primary key, repository text not null) without rowid;
  create table folder_labels (folder text primary key, label text not null) without rowid;

  drop view agent_runs;
  create view agent_runs as
  select
    runs.id,
    runs.source,
    sessions.tags,
    runs.session_id,
    runs.agent_id,
    sessions.project,
    case when runs.agent_id = '' then 'main' else 'subagent' end as lane,
    case when runs.agent_id = '' then 'main'
      else coalesce(
        -- What a teammate's meta file calls its type is its name.
        case when runs.dispatch_target is null then runs.meta_type end,
        dispatch.agent_type, runs.hinted_type, 'unknown'
      ) end as agent,
    coalesce(runs.meta_description, dispatch.description) as description,
    case when runs.agent_id <> '' then coalesce(runs.meta_parent_agent_id, dispatcher.agent_id, '') end as parent_agent_id,
    runs.dispatch_id,
    runs.workflow,
    runs.started_at,
    runs.ended_at
  from runs
  left join sessions on sessions.id = runs.session_id
  left join tool_calls as dispatch on dispatch.id = case when runs.dispatch_target is null then runs.dispatch_id else (
    select call.id from tool_calls as call join runs as caller on caller.id = call.run_id
    where call.agent_type is not null and call.target = runs.dispatch_target and call.at <= runs.started_at
      and (caller.session_id = runs.session_id or call.at > runs.started_at - 3600000)
    order by call.at desc, call.id limit 1
  ) end
  left join runs as dispatcher on dispatcher.id = dispatch.run_id and dispatcher.id <> runs.id;

  create table summaries (
    session_id text not null,
    analysis text not null,
    revision integer not null,
    rules text not null,
    first_at integer not null,
    last_at integer not null,
    summary text not null,
    primary key (analysis, session_id)
  );

  create table forgotten (hash text primary key, session_hash text) without rowid;

  -- What modules derive from sessions is derived again, by today's formulas.
  update modules set seen_revision = 0;
  `,
]
