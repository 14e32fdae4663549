// What a page and its server say to each other. The server only ever asks, and the page only answers.

import type { InterkitErrorCode } from '@interkit/stat-core'
import type { App, Outline } from './app.ts'

export const BRIDGE_PATH = '/diag/bridge'

/** The page sends it on joining, and again whenever any of it changes. */
export interface Greeting {
  key?: string | undefined
  /** The one that it had before a reload. */
  id?: string | undefined
  url: string
  title: string
  visible: boolean
  outline: Outline
}

export type Method = Exclude<keyof App, 'outline'>

export type ToPage = { id: string } | { call: number; method: Method; args: unknown[] }

export type FromPage =
  { greeting: Greeting } | { call: number; value?: unknown; error?: { code: InterkitErrorCode; message: string } }
