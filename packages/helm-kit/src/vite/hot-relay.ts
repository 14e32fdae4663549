// Vite catches what a hot update throws and only logs it, so no listener in the page would hear of a broken edit.

import { HOT_UPDATE } from '../app/hot-update.ts'

export const RELAY_ID = '/@helm-kit/hot-relay'

/** A module of its own, since Vite drops the listeners of one that it replaces. */
export const RELAY = `
const tell = (detail) => dispatchEvent(new CustomEvent('${HOT_UPDATE}', { detail }))
let log, cause
import.meta.hot?.on('vite:error', ({ err }) => (cause = err))
import.meta.hot?.on('vite:beforePrune', ({ paths }) => tell({ dropping: paths }))
import.meta.hot?.on('vite:beforeUpdate', ({ updates }) => {
  tell({ replacing: updates.filter(({ type }) => type === 'js-update').map(({ acceptedPath }) => acceptedPath) })
  cause = undefined
  log ??= console.error
  console.error = (...words) => {
    const last = words.at(-1)
    const [, path] = (typeof last === 'string' && /Failed to reload (.+?)\\. This could be/.exec(last)) || []
    if (path !== undefined) tell({ failed: { path, cause: cause ?? 'It does not compile, or imports what is not there.' } })
    else if (last instanceof Error) cause = last
    log(...words)
  }
})
import.meta.hot?.on('vite:afterUpdate', () => {
  console.error = log ?? console.error
  log = undefined
})
`
