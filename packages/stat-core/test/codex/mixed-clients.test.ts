// Threads that real clients of different ages took turns in.

import { join } from 'node:path'
import { expect, test } from 'vitest'
import { FIXTURES, readJson } from '../../../../testing/files.ts'
import { ledgerOn } from '../ledgers.ts'

test.each(Object.entries(readJson(FIXTURES, 'codex/bills.json')))('%s is counted as billed', async (name, bill) => {
  const ledger = await ledgerOn(join(FIXTURES, 'codex', name))
  expect((await ledger.sync()).unreadable).toEqual([])
  expect(await ledger.usage()).toMatchObject({ totals: bill.totals, unloggedRequests: bill.unloggedRequests })
})
