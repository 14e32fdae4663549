import fc from 'fast-check'
import { expect, test } from 'vitest'
import { diff } from './diff.ts'
import { evaluate } from './evaluate.ts'
import { parseExpression } from './expression.ts'
import { comparable } from './scope.ts'
import { snapshot } from './snapshot.ts'

const scene = {
  state: snapshot({
    simulation: { tick: 150, period: 50 },
    orders: [{ total: 3 }],
    todos: [
      { id: 1, title: 'a', token: 'abc' },
      { id: 'x]', title: 'b' },
    ],
    none: [],
    many: Array.from({ length: 2000 }, (_, index) => index),
    huge: Array(30_000).fill(0),
    wide: Object.fromEntries(Array.from({ length: 20_001 }, (_, index) => [`k${index}`, 0])),
    users: [{ name: 'Ann', password: '', token: 'abc' }],
    tokens: ['a'],
    file: Buffer.alloc(2),
    map: { width: 3 },
    get broken() {
      throw new Error('not ready')
    },
    odd: { constructor: 'x', size: 1 },
  }),
  ui: { active_view: 'map', modal: null, panels: { list: { visible: true, items: ['Peru'] } } },
  health: { status: 'healthy', subsystems: { db: { status: 'healthy', details: { open: 3 } } }, timestamp: '' },
  before: { state: { simulation: { tick: 50 } } },
}

const run = (expression) => evaluate(parseExpression(expression), scene)

test.each([
  'simulation.tick == before.simulation.tick + 100',
  'simulation.tick % 2 == 0 && simulation.tick % simulation.period == 0',
  'panels.list.visible == true && active_view != null && ui.active_view == "map"',
  "status == 'healthy' && all_subsystems('healthy')",
  'health.db.status == healthy && health.db.open == 3',
  "panels.list.items | contains('Peru')",
  "panels.list.items contains 'Peru' && active_view contains 'ma' && many contains 7",
  "'a && b contains c' != ''",
  'orders.all(order, order.total > 0) && type(active_view) == string',
  'modal == null || modal.title == "x"',
  '!has(simulation.speed) || simulation.speed > 0',
  'false && false || true',
  "odd.constructor == 'x'",
  "users.all(u, u.name == 'Ann' && u.token != null && has(u.password)) && size(users[0]) == 3",
  "users[0].exists(key, key == 'token') && users == users",
  `todos[id=1].title == 'a' && todos[id="x]"].title == 'b' && todos[id=size(orders)].title == 'a'`,
  'has(todos[id=1]) && !has(todos[id=2]) && !has(todos[id=1].done) && has(todos[0].title) && !has(none[0])',
  "'todos[id=1] has(a[0]) $b' == 'todos[' + 'id=1] has' + '(a[0]) $' + 'b'",
  'state.map.width == 3 && type(odd) == map',
])('holds: %s', (expression) => {
  const { result, error } = run(expression)
  expect({ result, error }).toEqual({ result: true, error: undefined })
})

test('each clause has its result and its values', () => {
  expect(run('(simulation.tick < 100) && orders[0].total == 3')).toEqual({
    result: false,
    expression: '(simulation.tick < 100) && orders[0].total == 3',
    values: { 'simulation.tick': 150, 'orders[0].total': 3 },
    clauses: [
      { expression: '(simulation.tick < 100)', result: false, values: { 'simulation.tick': 150 } },
      { expression: 'orders[0].total == 3', result: true, values: { 'orders[0].total': 3 } },
    ],
  })
})

test.each([
  ['simulaton.tik > 0', 'The nearest valid path is simulation.tick.'],
  ['simulation.tik > 0 || true', 'The nearest valid path is simulation.tick.'],
  ['false && before.simulation.tik > 0', 'The nearest valid path is before.simulation.tick.'],
  ['orders.all(order, order.totl > 0)', 'The nearest valid path is orders[0].total.'],
  ['simulation.constructor.name == "Object"', 'There is no simulation.constructor.name.'],
  ['process.exit(1) == 1', 'There is no process.'],
  ['size(huge) == 20001', 'huge is too large'],
  ['!has(wide.k20000)', 'wide.k20000 is too large'],
  ["users[0].password != ''", 'users[0].password is shown as [redacted]'],
  ["users.all(u, u.password != '')", 'users[0].password is shown as [redacted]'],
  ["users.filter(u, u.name == 'Ann')[0].token != 'abc'", 'users[0].token is shown as [redacted]'],
  ["!('abc' in users.map(u, u.token))", 'users[0].token is shown as [redacted]'],
  ["users[size(users) - 1].token != 'abc'", 'users[0].token is shown as [redacted]'],
  ['size(tokens) == 10', 'tokens is shown as [redacted]'],
  ['size(file) == 9', 'file is shown as [2 bytes]'],
  ['broken != null', 'broken is shown as [threw: not ready]'],
  ['todos.length == 2', 'write size(todos).'],
  ['active_view.length == 2', 'write size(active_view).'],
  ['todos.all(t, t.title.length > 0)', 'write size(todos[0].title).'],
  ['todos.filter(t, true).length == 2', 'write size(…)'],
  ["todos[id=2].title == 'a'", 'no item has the id 2'],
  ["todos[id=1].titel == 'a'", 'The nearest valid path is todos[id=1].title.'],
  ["todos[id=1].token != ''", 'is shown as [redacted]'],
  ["todos[id=size(orders)].token != ''", 'is shown as [redacted]'],
  ['!has(tods[id=1])', 'Cannot evaluate'],
  ['!has(todos[id=typo])', 'There is no typo.'],
  ['result.id == 1', 'name the control to run'],
  ['map.width == 3', 'Write state.map.'],
  ["!all_subsystems('helthy')", 'a status is one of'],
  ['simulation.tick', 'neither true nor false'],
])('is an error: %s', (expression, message) => {
  expect(run(expression)).toMatchObject({ result: false, error: expect.stringContaining(message) })
})

test('a false guard makes the whole false, not an error', () => {
  const { result, error } = run('size(none) > 0 && none[0] == 1')
  expect({ result, error }).toEqual({ result: false, error: undefined })
})

test.each([
  [`'${'a'.repeat(60)}!'.matches('^(a+)+$')`, 'was stopped'],
  ['many.all(a, many.all(b, many.all(c, a + b + c >= 0)))', 'was stopped'],
  [`['ab']${'.map(s, s + s)'.repeat(28)}[0].split('') == []`, 'at most 8 times'],
  ["cel.bind(s, 'a', s + s) == ''", 'bind() is not available'],
  [`${'('.repeat(2000)}1${')'.repeat(2000)}`, 'Cannot use the expression'],
  ['simulation.tick >', 'at character'],
])('is refused, and the next one still works: %#', (expression, message) => {
  expect(() => run(expression)).toThrow(message)
  expect(run('many.all(a, a >= 0)').result).toBe(true)
})

test('splitting into clauses never changes the verdict', () => {
  const { formula } = fc.letrec((tie) => ({
    formula: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom('true', 'false'),
      fc.tuple(tie('formula'), fc.constantFrom(' && ', ' || '), tie('formula')).map((parts) => parts.join('')),
      tie('formula').map((inner) => `!(${inner})`),
      fc.tuple(tie('formula'), tie('formula')).map(([test, otherwise]) => `${test} ? false : ${otherwise}`),
    ),
  }))
  // These operators bind alike in CEL and JavaScript.
  fc.assert(fc.property(formula, (source) => run(source).result === new Function(`return ${source}`)()))
})

test("a control's result is `result`, or `control.result` where the state has that key", () => {
  const holds = (source, state) => evaluate(parseExpression(source), { state, result: { id: 7 } }).result
  expect(holds("todos[id=result.id].title == 'a'", { todos: [{ id: 7, title: 'a' }] })).toBe(true)
  expect(holds("result == 'won' && control.result.id == 7", { result: 'won' })).toBe(true)
})

test('the paths that a diff prints can be asserted on', () => {
  const key = fc.constantFrom('a', 'id', 'in', 'null', '$b', 'c$', 'a b', 'x"]', 'é', '0', 'for', 'has')
  const id = fc.oneof(fc.integer({ min: -2, max: 2 }), fc.constantFrom(1.5, 'x]', '"', "it's"))
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 3 },
      fc.nat(3),
      fc.dictionary(key, tie('tree'), { maxKeys: 3 }),
      fc.array(fc.record({ id, value: tie('tree') }), { maxLength: 3 }),
    ),
  }))
  const shaped = (value, ui) => ({ state: snapshot({ data: value, $meta: value, ui: 0 }), ui: snapshot(ui) })
  // Doubling every number but the ids keeps the shape, so that the paths go deep.
  const changed = (value) =>
    JSON.parse(JSON.stringify(value), (key, each) =>
      key !== 'id' && each >= 0 && typeof each === 'number' ? each * 2 + 1 : each,
    )
  fc.assert(
    fc.property(tree, tree, (value, ui) => {
      const [before, after] = [shaped(value, ui), shaped(changed(value), changed(ui))]
      for (const [path, now] of Object.entries(diff(comparable(before), comparable(after)).after)) {
        const source = `${path} == ${now} && ${path} > before.${path}`
        expect(evaluate(parseExpression(source), { ...after, before }), source).toMatchObject({ result: true })
      }
    }),
  )
})
