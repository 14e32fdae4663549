import * as v from 'valibot'
import { expect, test } from 'vitest'
import { checkOptions } from './options.ts'

const Options = v.object({
  model: v.optional(v.string()),
  since: v.optional(v.union([v.string(), v.date()])),
  by: v.optional(v.picklist(['day', 'month'])),
  limit: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1, 'must be 1 or more'))),
})

test('gives the options back, and tolerates unknown ones and none', () => {
  expect(checkOptions(Options, { model: 'opus', colour: 'red' })).toEqual({ model: 'opus' })
  expect(checkOptions(Options, undefined)).toEqual({})
})

test.each([
  [{ model: 5 }, 'The "model" option must be text, but is 5.'],
  [{ since: true }, 'The "since" option must be text or a Date, but is true.'],
  [{ by: 'year' }, 'The "by" option must be "day" or "month", but is "year".'],
  [{ limit: 0 }, 'The "limit" option must be 1 or more, but is 0.'],
  [{ limit: 1.5 }, 'The "limit" option cannot be 1.5.'],
  [null, 'The argument with the options must be an object, but is null.'],
])('refuses %j', (given, message) => {
  expect(() => checkOptions(Options, given)).toThrow(expect.objectContaining({ code: 'INVALID_INPUT', message }))
})

test('names an option that is missing', () => {
  expect(() => checkOptions(v.object({ feed: v.string() }), {})).toThrow('The "feed" option is missing.')
})
