import { InterkitError } from '@interkit/stat-core'
import type { ActiveFault, FaultsReply, ResetFaultsReply } from '../contract/faults.ts'
import { describeThrown } from '../inspect/redact.ts'
import { contain } from './contain.ts'
import type { Fault } from './definition.ts'
import type { Mutations } from './mutations.ts'

type Declared = Readonly<Record<string, Fault>>

/** The faults in force. They outlast their definition, which a page replaces as it runs. */
export interface Faults {
  list(declared: Declared): FaultsReply
  active(): ActiveFault[]
  inject(name: string, fault: Fault, ttlMs: number, timeoutMs: number): Promise<ActiveFault>
  reset(): Promise<ResetFaultsReply>
}

interface Injection {
  readonly expiresAt: string
  readonly timer: NodeJS.Timeout
  end(): unknown
}

/** Injecting is a mutation like any control. Clearing is not, because a control may be stuck on the fault itself. */
export function createFaults(mutations: Mutations): Faults {
  const injections = new Map<string, Injection>()
  const clearing = new Map<string, Promise<void>>()

  function schedule(name: string, ttlMs: number, end: Injection['end']): ActiveFault {
    clearTimeout(injections.get(name)?.timer)
    const expiresAt = new Date(Date.now() + ttlMs).toISOString()
    // A fault that fails to clear stays listed in health, and the next reset reports why.
    const timer = setTimeout(() => clear(name).catch(() => {}), ttlMs)
    // In a page, a timer is a number.
    timer.unref?.()
    injections.set(name, { expiresAt, timer, end })
    return { name, expires_at: expiresAt }
  }

  function clear(name: string): Promise<void> {
    clearTimeout(injections.get(name)?.timer)
    const cleared =
      clearing.get(name) ??
      Promise.resolve(injections.get(name)?.end())
        .then(() => void injections.delete(name))
        .finally(() => clearing.delete(name))
    clearing.set(name, cleared)
    return cleared
  }

  return {
    list: (declared) => ({
      faults: Object.entries(declared).map(([name, { description, subsystem, expect }]) => ({
        name,
        description,
        subsystem,
        expect,
        expires_at: injections.get(name)?.expiresAt,
      })),
    }),

    active: () => [...injections].map(([name, { expiresAt }]) => ({ name, expires_at: expiresAt })),

    async inject(name, fault, ttlMs, timeoutMs) {
      await clearing.get(name)?.catch(() => {})
      const inForce = injections.get(name)
      if (inForce) return schedule(name, ttlMs, inForce.end)
      const end = () => contain(`Clearing the fault ${name}`, timeoutMs, () => fault.clear())
      try {
        await mutations.run(`Injecting the fault ${name}`, timeoutMs, () => fault.inject())
      } catch (error) {
        // It may have got halfway, so it expires like one that worked.
        if ((error as InterkitError).code !== 'APP_BUSY') schedule(name, ttlMs, end)
        throw error
      }
      return schedule(name, ttlMs, end)
    },

    async reset() {
      mutations.abandonOverdue()
      const cleared = [...injections.keys()]
      const failures: string[] = []
      for (const name of cleared)
        if (injections.has(name)) await clear(name).catch((error) => failures.push(describeThrown(error)))
      if (failures.length > 0) throw new InterkitError('APP_FAILED', failures.join('; '))
      return { cleared }
    },
  }
}
