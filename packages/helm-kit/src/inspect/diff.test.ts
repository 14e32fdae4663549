import fc from 'fast-check'
import { expect, test } from 'vitest'
import { diff } from './diff.ts'
import { snapshot } from './snapshot.ts'

test('changes are keyed by path, with deltas for reading', () => {
  const before = { tick: 0, economy: { gdp: 50_000, rate: 0.3 }, phase: 'a', gone: 1, same: [1] }
  const after = { tick: 100, economy: { gdp: 52_300, rate: 0.1 }, phase: 'b', constructor: null, same: [1] }
  expect(diff(before, after)).toEqual({
    before: { tick: 0, 'economy.gdp': 50_000, 'economy.rate': 0.3, phase: 'a', gone: 1 },
    after: { tick: 100, 'economy.gdp': 52_300, 'economy.rate': 0.1, phase: 'b', constructor: null },
    deltas: {
      tick: '+100',
      'economy.gdp': '+2300 (+4.6%)',
      'economy.rate': '-0.2 (-66.7%)',
      phase: '"a" → "b"',
      gone: 'removed',
      constructor: 'added',
    },
  })
  expect(Object.keys(diff(before, after, ['economy']).deltas)).toEqual(['economy.gdp', 'economy.rate'])
})

test('one insertion into a list with ids is one change, and a reordering is not hidden', () => {
  const rows = Array.from({ length: 1000 }, (_, id) => ({ id }))
  expect(diff({ rows }, { rows: [{ id: 'new' }, ...rows] }).deltas).toEqual({ 'rows[id="new"]': 'added' })
  expect(diff([{ id: 1 }, { id: 2 }], [{ id: 2 }, { id: 1 }]).after).toEqual({ '[0].id': 2, '[1].id': 1 })
})

test('a long list of changes is cut and flagged', () => {
  const { deltas, truncated } = diff(Array(5000).fill(0), Array(5000).fill(1))
  expect([Object.keys(deltas).length, truncated]).toEqual([1000, true])
})

test('each reported path leads to the reported value, and only equal values have no changes', () => {
  const row = fc.record({ id: fc.nat(4), tags: fc.array(fc.nat(2), { maxLength: 2 }) })
  const state = fc.record({ rows: fc.array(row, { maxLength: 4 }), 'a.b': fc.option(fc.nat(1)) })
  fc.assert(
    fc.property(state, state, (before, after) => {
      const changes = diff(before, after)
      for (const [path, value] of Object.entries(changes.before)) expect(snapshot(before, { path })).toEqual(value)
      for (const [path, value] of Object.entries(changes.after)) expect(snapshot(after, { path })).toEqual(value)
      expect(Object.keys(changes.deltas).length === 0).toBe(JSON.stringify(before) === JSON.stringify(after))
      expect(diff(before, structuredClone(before)).deltas).toEqual({})
    }),
  )
})

test.each([
  ['orders[0].total', ['orders[id=7].total']],
  ['moved[id=7].n', ['moved[0].n', 'moved[2].n']],
  ['byId[7]', ['byId["7"]']],
  ['ids.1', ['ids[1]']],
  ['gone.n', ['gone']],
])('a filter finds the change however it spells the path: %s', (filter, paths) => {
  const state = (n) => ({
    orders: [7, 8].map((id) => ({ id, total: n })),
    moved: (n ? [9, 8, 7] : [7, 8, 9]).map((id) => ({ id, n })),
    byId: { 7: n, 8: n },
    ids: [n, n],
    gone: n ? null : { n },
  })
  expect(Object.keys(diff(state(0), state(1), [filter]).deltas)).toEqual(paths)
})
