/**
 * Forward only, for PostgreSQL. Entry n takes format n to n + 1. Never edit a released one.
 * Tables have the names and columns that queries read in SQLite, and text sorts by byte, as it does there.
 */
export const TEAM_MIGRATIONS: readonly string[] = [
  `
  create domain label as text collate "C";

  create table team (id uuid not null);
  insert into team values (gen_random_uuid());

  create table origins (
    id integer generated always as identity primary key,
    user_name label not null,
    machine label not null,
    has_details boolean not null default false,
    damaged_lines bigint not null default 0,
    unreadable_files bigint not null default 0,
    estimated_models text not null default '[]',
    pushed_at timestamptz,
    unique (user_name, machine)
  );

  create table receipts (id uuid primary key);

  create table sessions (
    id label primary key,
    origin_id integer not null,
    project label,
    evidence smallint,
    seen_at bigint,
    requests bigint not null
  );

  create table runs (
    id bigint generated always as identity primary key,
    origin_id integer not null,
    session_id label not null,
    agent_id label not null,
    agent label not null,
    description text,
    parent_agent_id label,
    workflow label,
    started_at bigint,
    ended_at bigint,
    unique (session_id, agent_id)
  );

  create view agent_runs as
  select runs.*, sessions.project, case when runs.agent_id = '' then 'main' else 'subagent' end as lane
  from runs left join sessions on sessions.id = runs.session_id;

  create table usage_buckets (
    run_id bigint not null,
    at bigint not null,
    requests bigint not null,
    unpriced_requests bigint not null,
    incomplete_requests bigint not null,
    input_tokens bigint not null,
    output_tokens bigint not null,
    cache_write_5m_tokens bigint not null,
    cache_write_1h_tokens bigint not null,
    cache_read_tokens bigint not null,
    web_searches bigint not null,
    input_cost bigint not null,
    output_cost bigint not null,
    cache_write_5m_cost bigint not null,
    cache_write_1h_cost bigint not null,
    cache_read_cost bigint not null,
    web_search_cost bigint not null,
    origin_id integer not null,
    model label not null,
    branch label,
    skill label,
    bead label,
    phase label
  );
  create index usage_buckets_by_run on usage_buckets (run_id);
  create index usage_buckets_by_time on usage_buckets (at);

  create table requests (
    like usage_buckets,
    started_at bigint not null,
    opened_at bigint not null,
    evidence smallint not null,
    modes smallint not null,
    part integer not null,
    key label not null,
    kind label not null,
    primary key (key, part)
  );
  create index requests_by_run on requests (run_id, at);

  create table tool_calls (
    run_id bigint not null,
    opened_at bigint not null,
    at bigint not null,
    position bigint not null,
    ended_at bigint,
    result_bytes bigint,
    origin_id integer not null,
    result_origin_id integer,
    target integer,
    evidence smallint not null,
    result_evidence smallint,
    is_error smallint,
    id label primary key,
    name label not null,
    file_path text,
    error_text text,
    error_code text
  );
  create index tool_calls_by_run on tool_calls (run_id);

  create table compactions (
    id label primary key,
    run_id bigint not null,
    origin_id integer not null,
    evidence smallint not null,
    opened_at bigint not null,
    at bigint not null,
    cause label,
    tokens_before bigint,
    tokens_after bigint
  );
  create index compactions_by_run on compactions (run_id);

  create table unattributed (
    session_id label not null,
    model label not null,
    at bigint not null,
    input_tokens bigint not null,
    output_tokens bigint not null,
    cache_write_5m_tokens bigint not null,
    cache_write_1h_tokens bigint not null,
    cache_read_tokens bigint not null,
    web_searches bigint not null,
    cost bigint
  );
  create index unattributed_by_session on unattributed (session_id);

  create table lineage_links (
    session_id label not null,
    origin_id integer not null,
    link label not null,
    primary key (session_id, origin_id, link)
  );
  create index lineage_links_by_link on lineage_links (link);
  `,
  `
  alter table runs add column source label not null default 'claude-code', add column tags text;

  -- Replaced and not dropped, so that its grants and the team's own views on it stay.
  create or replace view agent_runs as
  select
    runs.id, runs.origin_id, session_id, agent_id, agent, description, parent_agent_id, workflow, started_at, ended_at,
    sessions.project, case when runs.agent_id = '' then 'main' else 'subagent' end as lane, source, tags
  from runs left join sessions on sessions.id = runs.session_id;

  create table prompts (
    id label primary key,
    run_id bigint not null,
    origin_id integer not null,
    evidence smallint not null,
    opened_at bigint not null,
    at bigint not null
  );
  create index prompts_by_run on prompts (run_id);

  create index requests_by_group on requests (split_part(key, chr(9), 1)) where strpos(key, chr(9)) > 0;

  create table omissions (
    id label primary key,
    run_id bigint not null,
    origin_id integer not null,
    evidence smallint not null,
    opened_at bigint not null,
    at bigint not null,
    requests integer not null
  );

  create table pull_requests (
    session_id label not null,
    repository label not null,
    number bigint not null,
    at bigint not null,
    primary key (session_id, repository, number)
  );

  create table worktrees (
    session_id label not null,
    at bigint not null,
    path label,
    branch label,
    entered_from label,
    primary key (session_id, at)
  );

  -- A cache that pushes keep. Any row may be deleted at any time.
  create table summaries (
    session_id label not null,
    version integer not null,
    analysis label not null,
    first_at bigint not null,
    last_at bigint not null,
    summary text not null,
    primary key (session_id, version, analysis)
  );
  `,
]

/** For each entry above, the tables that it alters. They are copied first. */
export const ALTERED_TABLES: readonly (readonly string[])[] = [[], ['runs']]
