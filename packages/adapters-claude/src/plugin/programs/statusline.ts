import { printStatusLine } from '../../hooks/status-line.ts'

void printStatusLine()
