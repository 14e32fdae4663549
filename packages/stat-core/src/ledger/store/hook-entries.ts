import { readContextEntry, readToolCallEntry } from '../../journal/entries.ts'
import { FactSet } from '../../model/fact-set.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import type { JournalHandler } from '../modules/module.ts'
import { storeBatches } from './write.ts'

export function contextHandler(book: PriceBook): JournalHandler {
  return (connection, lines) => {
    const contexts = lines.flatMap((line) => readContextEntry(line) ?? [])
    storeBatches(connection, book, [{ facts: new FactSet().withRepeats(), cursors: [], contexts }])
    return { damaged: lines.length - contexts.length }
  }
}

export function toolCallHandler(book: PriceBook): JournalHandler {
  return (connection, lines) => {
    const facts = new FactSet()
    const damaged = lines.filter((line) => !readToolCallEntry(line, facts)).length
    storeBatches(connection, book, [{ facts: facts.withRepeats(), cursors: [] }])
    return { damaged }
  }
}
