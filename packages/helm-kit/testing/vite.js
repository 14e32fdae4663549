import { cpSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createServer } from 'vite'

const PACKAGE = fileURLToPath(new URL('..', import.meta.url))

/** Serves a copy of the React example, as a project that has installed its dependencies. */
export async function startExample() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'interkit-react-')))
  cpSync(join(PACKAGE, 'examples/react'), root, { recursive: true })
  mkdirSync(join(root, 'node_modules/@interkit'), { recursive: true })
  symlinkSync(PACKAGE, join(root, 'node_modules/@interkit/helm-kit'))
  for (const name of readdirSync(join(PACKAGE, 'node_modules')).filter((name) => !/^(?:\.|@interkit)/.test(name)))
    symlinkSync(join(PACKAGE, 'node_modules', name), join(root, 'node_modules', name))

  const server = await createServer({
    root,
    configLoader: 'native',
    logLevel: 'error',
    server: { port: 0, host: '127.0.0.1' },
  })
  await server.listen()
  return {
    root,
    url: `http://127.0.0.1:${server.httpServer.address().port}`,
    async close() {
      await server.close()
      rmSync(root, { recursive: true, force: true })
    },
  }
}
