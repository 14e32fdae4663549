import type { DemoCall, DemoSession, DemoThread } from './thread.ts'

const FOLDERS = ['api', 'cart', 'checkout', 'db', 'jobs', 'search', 'ui'] as const
const FILES = ['client', 'config', 'handler', 'index', 'model', 'queue', 'routes', 'schema', 'service', 'view'] as const

/** A stretch of ordinary work: reading, searching, editing and running tests, with the usual mishaps. */
export function work(session: DemoSession, thread: DemoThread, turns: number, mayEdit: boolean): void {
  const { random } = session
  for (let turn = 0; turn < turns; turn++) {
    const call = nextCall(session, mayEdit)
    thread.turn([call], call.name === 'Edit' ? random.between(300, 1400) : random.between(90, 420))
    if (call.error === undefined || !random.chance(0.5)) continue
    for (let retries = random.between(0, 2); retries > 0; retries--) thread.turn([call], random.between(150, 500))
    thread.turn([{ ...call, error: undefined }], random.between(150, 500))
  }
}

function nextCall({ random, cwd }: DemoSession, mayEdit: boolean): DemoCall {
  const folder = random.pick(FOLDERS)
  const name = random.pick(FILES)
  const file_path = `${cwd}/src/${folder}/${name}.ts`
  const failing = (probability: number, error: string) => (random.chance(probability) ? error : undefined)
  const roll = random.between(1, mayEdit ? 100 : 55)

  if (roll === 1) return { name: 'Read', input: { file_path: `${cwd}/openapi.json` }, resultTokens: 19_000, seconds: 0 }
  if (roll <= 38) {
    const resultTokens = 300 + folder.length * name.length * 55
    return {
      name: 'Read',
      input: { file_path },
      resultTokens,
      seconds: 0,
      error: failing(0.02, 'File does not exist.'),
    }
  }
  if (roll <= 55) {
    return {
      name: 'Grep',
      input: { pattern: `${folder}\\.${name}` },
      resultTokens: random.between(40, 900),
      seconds: 1,
    }
  }
  if (roll <= 78) {
    const error = failing(0.04, 'String to replace not found in file.') ?? failing(0.02, 'File has not been read yet.')
    return { name: 'Edit', input: { file_path }, resultTokens: 40, seconds: 0, error }
  }
  return {
    name: 'Bash',
    input: { command: `npm test -- ${folder}/${name}` },
    resultTokens: random.chance(0.05) ? 7500 : random.between(80, 900),
    seconds: random.between(2, 25),
    error:
      failing(0.09, 'Exit code 1\n1 test failed') ??
      failing(0.02, "The user doesn't want to proceed with this tool use."),
  }
}
