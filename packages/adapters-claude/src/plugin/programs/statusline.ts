import { statusLine } from '../../hooks/status-line.ts'
import { readStdin, writeStdout } from '../../hooks/stdio.ts'

void statusLine(readStdin()).then((line) => writeStdout(`${line}\n`))
