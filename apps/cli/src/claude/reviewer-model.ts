import { type Command, Option } from 'commander'
import { withJson } from '../options.ts'

export function defineReviewerModel(claude: Command): void {
  withJson(claude.command('reviewer-model').description('which model should review the present change, and why'))
    .option('--base <ref>', 'the branch that the work started from; by default, only uncommitted work counts')
    .addOption(new Option('--prefer <setting>', "in place of the config's reviewer").choices(['economy', 'quality']))
    .addHelpText('after', '\nExample:\n  interkit claude reviewer-model --base main')
    .action(async (flags) => (await import('./choose-reviewer.ts')).chooseReviewer(flags))
}
