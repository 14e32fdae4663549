import { statusLine } from '../../status-line.ts'
import { readStdin, writeStdout } from '../process.ts'

void statusLine(readStdin()).then((line) => writeStdout(`${line}\n`))
