import { lstatSync, mkdirSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { InterkitError } from '@interkit/stat-core'
import { replaceFile } from '@interkit/stat-core/internal/files'

/** A slip in `--out` must not cost the user another file. */
export function checkTarget(file: string): void {
  const found = attempt(file, () => statSync(file, { throwIfNoEntry: false }))
  if (found?.isDirectory()) {
    throw new InterkitError('INVALID_INPUT', `${file} is a folder. Give --out a file's name, such as dashboard.html.`)
  }
  if (found?.isFile() && found.size > 0 && !/\.html?$/i.test(file)) {
    throw new InterkitError('INVALID_INPUT', `${file} exists and is not an .html file. Give --out another name.`)
  }
}

/** A full disk or Ctrl-C leaves the last page whole. A link or a device, such as /dev/stdout, is written through. */
export function writePage(file: string, html: string): void {
  attempt(file, () => {
    mkdirSync(dirname(file), { recursive: true })
    if (lstatSync(file, { throwIfNoEntry: false })?.isFile() === false) writeFileSync(file, html)
    else replaceFile(file, html, { mode: 0o600 })
  })
}

function attempt<T>(file: string, work: () => T): T {
  try {
    return work()
  } catch (cause) {
    const { code = '' } = cause as NodeJS.ErrnoException
    if (/^(?:ENOSPC|EDQUOT|EFBIG)$/.test(code)) {
      throw new InterkitError('DISK_FULL', `Cannot write ${file}: the disk is full. Free some space.`, { cause })
    }
    throw new InterkitError('NOT_WRITABLE', `Cannot write ${file} (${code}). Give --out another place.`, { cause })
  }
}
