import type { App } from '../app/app.ts'
import { AssertReplySchema, AssertRequestSchema } from '../contract/assert.ts'
import { DiffReplySchema, DiffRequestSchema } from '../contract/diff.ts'
import { SmokeReplySchema, SmokeRequestSchema } from '../contract/smoke.ts'
import { runAssertion } from '../smoke/run-assertion.ts'
import { runChecks } from '../smoke/run-checks.ts'
import { runDiff } from '../smoke/run-diff.ts'
import { acts, type Target } from '../smoke/target.ts'
import { json } from './exchange.ts'
import { type Route, validated } from './router.ts'
import type { TakeTurn } from './turns.ts'

/** The routes that look, and act only when the request says so. Then they hold the turn from first look to last. */
export function verifyRoutes(app: App, takeTurn: TakeTurn): Route[] {
  const target: Target = {
    ...app,
    async control(name, input) {
      const result = await app.run(name, input)
      await app.settle()
      return result
    },
  }
  const guarded = <TResult>(mutates: boolean, work: () => Promise<TResult>) => (mutates ? takeTurn(work) : work())
  return [
    validated({
      path: '/diag/diff',
      method: 'POST',
      description: 'What steps or a control change, or what changed since an earlier state',
      input: DiffRequestSchema,
      output: DiffReplySchema,
      handle: async (request) => json(await guarded(acts(request), () => runDiff(target, request))),
    }),
    validated({
      path: '/diag/assert',
      method: 'POST',
      description: 'Evaluate a CEL expression on state, ui, health and before, clause by clause',
      input: AssertRequestSchema,
      output: AssertReplySchema,
      async handle(request) {
        const reply = await guarded(acts(request), () => runAssertion(target, request))
        return json(reply, reply.error ? 400 : 200)
      },
    }),
    validated({
      path: '/diag/smoke-test',
      method: 'POST',
      description: "Run the checks sent, or the app's own",
      input: SmokeRequestSchema,
      output: SmokeReplySchema,
      async handle({ checks: sent, run_controls: mayAct = sent !== undefined, keep_going: keepGoing }) {
        const checks = sent ?? app.outline.checks
        const mutates = mayAct && checks.some(({ params }) => acts(params))
        return json(await guarded(mutates, () => runChecks(target, checks, { keepGoing, readOnly: !mayAct })))
      },
    }),
  ]
}
