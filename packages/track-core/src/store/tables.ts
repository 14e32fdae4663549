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
]

/** Columns are snake_case in SQL. */
export interface Tables {
  /** Every name that is defined or observed. `revision` rises when its observations change. */
  metrics: { name: string; revision: number; assessedFor: string | null; assessment: string | null }
  metricDefinitions: { name: string; origin: 'code' | 'file'; definition: string; definedAt: number }
  /** `arrival` rises with each one that is added or changed. It orders those of one millisecond. */
  metricObservations: ObservationEntry & { arrival: number }
  /** Produced observations that no longer hold, which a push takes back. Not in a team's database. */
  metricWithdrawals: { metric: string; id: string }
  metricBaselines: { metric: string; at: number; statistic: string; value: number; samples: number }
}

export type Scope = ModuleScope<Tables>
