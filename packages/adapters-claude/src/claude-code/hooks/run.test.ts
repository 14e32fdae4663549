import { expect, test } from 'vitest'
import { tempFolder } from '../../../../../testing/files.ts'
import { readHookFailures } from '../../host/failures.ts'
import { locate } from '../../host/locations.ts'
import { runHook } from './run.ts'

const payload = (event) => JSON.stringify({ session_id: 's1', hook_event_name: event })
const speak = () => ({ tellUser: 'user', tellModel: 'model' })

test('nothing reaches the model from Stop, where it would start a billed turn', async () => {
  expect(JSON.parse(await runHook([speak], payload('Stop')))).toEqual({ systemMessage: 'user' })
})

test('a handler that throws stops no other, and the log keeps the latest twenty', async () => {
  const env = { INTERKIT_HOME: tempFolder() }
  const failing = Array.from({ length: 25 }, (_, index) => () => Promise.reject(new Error(`no ${index}`)))
  expect(JSON.parse(await runHook([...failing, speak], payload('SessionStart'), env)).systemMessage).toBe('user')
  expect(readHookFailures(locate(env)).map(({ message }) => message)).toEqual(
    failing.slice(5).map((_, index) => `no ${index + 5}`),
  )
})
