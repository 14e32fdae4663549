import type { Detection } from '@interkit/helm-kit/client'
import { plain } from '../../print/safe-text.ts'
import { coloured } from './status.ts'

export function detectionView({ url, file, status, error }: Detection): string[] {
  return [
    ...(file === null ? [] : [plain(`${file} announces ${url}.`)]),
    status === null ? plain(error ?? '') : `The app at ${url} is ${coloured(status)}.`,
  ]
}
