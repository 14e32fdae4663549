import type { ModuleScope } from '@interkit/stat-core/ledger'
import type { ObservationEntry } from '../record/observation.ts'

/** Forward only. Never edit a released one. */
export const MIGRATIONS: readonly string[] = [
  `
  create table metrics (
    name text primary key,
    revision integer not null default 0,
    assessed_for text,
    assessment text
  );

  create table metric_definitions (
    name text not null,
    origin text not null,
    definition text not null,
    defined_at integer not null,
    primary key (name, origin)
  );

  create table metric_observations (
    arrival integer primary key autoincrement,
    metric text not null,
    id text not null,
    at integer not null,
    value real not null,
    session_id text,
    bead_id text,
    context text,
    unique (metric, id)
  );
  create index metric_observations_by_time on metric_observations (metric, at);

  create table metric_withdrawals (metric text, id text, primary key (metric, id)) without rowid;

  create table metric_baselines (
    metric text not null,
    at integer not null,
    statistic text not null,
    value real not null,
    samples integer not null,
    primary key (metric, at)
  );
  `,
  `
  create index metric_observations_by_session on metric_observations (session_id, metric) where session_id is not null;

  create table metric_retractions (metric text, id text, value real, primary key (metric, id, value)) without rowid;
  create table metric_acknowledgements (metric text, at integer, primary key (metric, at)) without rowid;

  create table metric_progress (
    metric text primary key,
    found_for text not null,
    arrival integer not null,
    findings text not null
  );
  create trigger metric_observation_changed after update on metric_observations
  begin delete from metric_progress where metric = old.metric; end;
  create trigger metric_observation_removed after delete on metric_observations
  begin delete from metric_progress where metric = old.metric; end;
  `,
]

/** The same for a team's PostgreSQL, where no assessment is kept. */
export const TEAM_MIGRATIONS: readonly string[] = [
  `
  create table metrics (name label primary key, revision integer not null default 0, assessed_for text, assessment text);

  create table metric_definitions (
    name label not null,
    origin label not null,
    definition text not null,
    defined_at bigint not null,
    primary key (name, origin)
  );

  create table metric_observations (
    arrival bigint generated always as identity,
    at bigint not null,
    value double precision not null,
    origin_id integer not null,
    metric label not null,
    id label not null,
    session_id label,
    bead_id label,
    context text,
    primary key (metric, id)
  );
  create index metric_observations_by_time on metric_observations (metric, at);

  create table metric_baselines (
    metric label not null,
    at bigint not null,
    statistic text not null,
    value double precision not null,
    samples bigint not null,
    primary key (metric, at)
  );
  `,
  `
  create table metric_retractions (metric label, id label, value double precision, primary key (metric, id, value));
  create table metric_acknowledgements (metric label, at bigint, primary key (metric, at));
  `,
]

/** Columns are snake_case in SQL. */
export interface Tables {
  /** Every name that is defined or observed. `revision` rises when its observations change. */
  metrics: { name: string; revision: number; assessedFor: string | null; assessment: string | null }
  /** The last `origin` in order is in force. A plugin that came second has `clash:` and its name. */
  metricDefinitions: {
    name: string
    origin: `clash:${string}` | 'code' | 'file'
    definition: string
    definedAt: number
  }
  /** `arrival` rises with each one that is added or changed. It orders those of one millisecond. */
  metricObservations: ObservationEntry & { arrival: number }
  /** Produced observations that no longer hold, which a push takes back. Not in a team's database. */
  metricWithdrawals: { metric: string; id: string }
  /** What someone withdrew. With its value, so that the id can be recorded again with the right one. */
  metricRetractions: { metric: string; id: string; value: number }
  /** The time of a metric's latest observation when its regression was accepted. */
  metricAcknowledgements: { metric: string; at: number }
  /** How far a long history has been read. It goes when an observation changes. Not in a team's database. */
  metricProgress: { metric: string; foundFor: string; arrival: number; findings: string }
  metricBaselines: { metric: string; at: number; statistic: string; value: number; samples: number }
}

export type Scope = ModuleScope<Tables>
