export type { Config } from './config/read.ts'
export type { Environment, Locations } from './locations.ts'
export { type Interkit, type InterkitOptions, openInterkit } from './open.ts'
export { readSettings, type Settings } from './settings.ts'
