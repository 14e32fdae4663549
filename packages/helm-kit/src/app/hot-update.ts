/** The event by which the Vite plugin tells a page's diagnostics of hot updates. */
export const HOT_UPDATE = 'interkit:hot-update'

export interface HotUpdate {
  /** The modules that are about to be replaced. */
  replacing?: string[]
  /** Those that nothing imports any more. */
  dropping?: string[]
  /** One that could not be, so that the page still runs its old code. */
  failed?: { path: string; cause: unknown }
}
