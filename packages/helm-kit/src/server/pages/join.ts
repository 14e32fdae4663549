// A host and its page as one app. Each keeps its names, so that the page's checks hold unchanged. Where both have one, the
// page's gets `page_` in front.

import { InterkitError } from '@interkit/stat-core'
import type { App } from '../../app/app.ts'
import { worstOf } from '../../contract/health.ts'
import type { StateQuery } from '../../contract/state.ts'
import { isJsonObject, type Json } from '../../contract/wire.ts'
import { snapshot } from '../../inspect/snapshot.ts'

type Reader = (query?: StateQuery) => Promise<Json | undefined>

export function joinApps(host: App, page: App): App {
  const [hostControls, hostFaults] = [host.outline.controls.map(({ name }) => name), host.outline.faults]
  const control = (name: string) =>
    ownerOf(
      name,
      hostControls,
      page.outline.controls.map(({ name }) => name),
    )
  const fault = (name: string) => ownerOf(name, hostFaults, page.outline.faults)
  function ownerOf(name: string, hosts: readonly string[], pages: readonly string[]): [App, string] {
    const own = pages.find((one) => beside(hosts, one) === name)
    return own === undefined ? [host, name] : [page, own]
  }
  const renamed = <TNamed extends { name: string }>(taken: readonly string[], list: readonly TNamed[] = []) =>
    list.map((entry) => ({ ...entry, name: beside(taken, entry.name) }))

  return {
    outline: {
      controls: [...host.outline.controls, ...renamed(hostControls, page.outline.controls)],
      checks: [...host.outline.checks, ...page.outline.checks],
      faults: [...hostFaults, ...page.outline.faults.map((name) => beside(hostFaults, name))],
      hasUi: host.outline.hasUi || page.outline.hasUi,
      timeoutMs: Math.max(host.outline.timeoutMs, page.outline.timeoutMs),
    },
    async health() {
      const [ours, theirs] = await Promise.all([host.health(), page.health()])
      const faults = [...(ours.faults ?? []), ...renamed(hostFaults, theirs.faults)]
      const status = worstOf([ours.status, theirs.status])
      return {
        ...theirs,
        ...ours,
        status,
        subsystems: merge(ours.subsystems, theirs.subsystems),
        faults: faults.length > 0 ? faults : undefined,
      }
    },
    state: async (query) => (await readBoth(host.state, page.state, query)) ?? null,
    ui: (query) => readBoth(host.ui, page.ui, query),
    run: (name, input) => control(name)[0].run(control(name)[1], input),
    settle: page.settle,
    inputSchema: (name) => control(name)[0].inputSchema(control(name)[1]),
    faults: async () => ({
      faults: [...(await host.faults()).faults, ...renamed(hostFaults, (await page.faults()).faults)],
    }),
    injectFault: async (name, ttlMs) => ({ ...(await fault(name)[0].injectFault(fault(name)[1], ttlMs)), name }),
    async resetFaults() {
      const [ours, theirs] = await Promise.all([host.resetFaults(), page.resetFaults()])
      return { cleared: [...ours.cleared, ...theirs.cleared.map((name) => beside(hostFaults, name))] }
    },
  }
}

/** A path goes to its owner, since a narrow read reaches what a whole one leaves out. */
async function readBoth(host: Reader, page: Reader, query: StateQuery = {}): Promise<Json | undefined> {
  for (const read of query.path ? [host, page] : []) {
    const found = await read(query).catch((error) => {
      if (!(error instanceof InterkitError && error.code === 'NOT_FOUND')) throw error
      return undefined
    })
    if (found !== undefined) return found
  }
  const [ours, theirs] = await Promise.all([host(), page()])
  if (ours === undefined || theirs === undefined) return (ours ? host : page)(query)
  return snapshot(
    isJsonObject(ours) && isJsonObject(theirs) ? merge(ours, theirs) : { host: ours, page: theirs },
    query,
  )
}

function merge<TValue>(ours: Record<string, TValue>, theirs: Record<string, TValue>): Record<string, TValue> {
  const taken = Object.keys(ours)
  return { ...ours, ...Object.fromEntries(Object.entries(theirs).map(([key, value]) => [beside(taken, key), value])) }
}

function beside(taken: readonly string[], name: string): string {
  return taken.includes(name) ? `page_${name}` : name
}
