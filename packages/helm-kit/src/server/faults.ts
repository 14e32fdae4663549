import { InterkitError } from '@interkit/stat-core'
import type { ActiveFault, FaultsReply, ResetFaultsReply } from '../contract/faults.ts'
import { noSuch } from '../inspect/nearest.ts'
import { describeThrown } from '../inspect/redact.ts'
import { contain } from './contain.ts'
import type { Fault } from './definition.ts'
import type { Turns } from './turns.ts'

export interface Faults {
  list(): FaultsReply
  active(): ActiveFault[]
  inject(name: string, ttlMs: number): Promise<ActiveFault>
  reset(): Promise<ResetFaultsReply>
}

interface Injection {
  readonly expiresAt: string
  readonly timer: NodeJS.Timeout
}

/** Injecting takes a turn like any control. Clearing does not, because a control may be stuck on the fault itself. */
export function createFaults(declared: Readonly<Record<string, Fault>>, turns: Turns, timeoutMs: number): Faults {
  const faults = new Map(Object.entries(declared))
  const injections = new Map<string, Injection>()
  const clearing = new Map<string, Promise<void>>()

  function schedule(name: string, ttlMs: number): ActiveFault {
    clearTimeout(injections.get(name)?.timer)
    const expiresAt = new Date(Date.now() + ttlMs).toISOString()
    // A fault that fails to clear stays listed in health, and the next reset reports why.
    const timer = setTimeout(() => clear(name).catch(() => {}), ttlMs).unref()
    injections.set(name, { expiresAt, timer })
    return { name, expires_at: expiresAt }
  }

  function clear(name: string): Promise<void> {
    clearTimeout(injections.get(name)?.timer)
    const cleared =
      clearing.get(name) ??
      Promise.resolve(contain(`Clearing the fault ${name}`, timeoutMs, () => faults.get(name)?.clear()))
        .then(() => void injections.delete(name))
        .finally(() => clearing.delete(name))
    clearing.set(name, cleared)
    return cleared
  }

  return {
    list: () => ({
      faults: [...faults].map(([name, { description, subsystem, expect }]) => ({
        name,
        description,
        subsystem,
        expect,
        expires_at: injections.get(name)?.expiresAt,
      })),
    }),

    active: () => [...injections].map(([name, { expiresAt }]) => ({ name, expires_at: expiresAt })),

    async inject(name, ttlMs) {
      const fault = faults.get(name)
      if (!fault) throw noSuch('fault', name, faults.keys())
      return turns.take(async () => {
        await clearing.get(name)?.catch(() => {})
        try {
          if (!injections.has(name)) await turns.mutate(`Injecting the fault ${name}`, () => fault.inject())
        } catch (error) {
          // It may have got halfway, so it expires like one that worked.
          if ((error as InterkitError).code !== 'APP_BUSY') schedule(name, ttlMs)
          throw error
        }
        return schedule(name, ttlMs)
      })
    },

    async reset() {
      turns.abandonOverdue()
      const cleared = [...injections.keys()]
      const failures: string[] = []
      for (const name of cleared)
        if (injections.has(name)) await clear(name).catch((error) => failures.push(describeThrown(error)))
      if (failures.length > 0) throw new InterkitError('APP_FAILED', failures.join('; '))
      return { cleared }
    },
  }
}
