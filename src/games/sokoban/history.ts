// The moves that can be undone and redone.
import { field, loading } from "../../engine/fields"

/** An entry is a `Direction`, with `PUSHED` set if the move pushed a ball. */
export const DIRECTION_MASK = 0b011
export const PUSHED = 0b100
const ENTRY_BITS = 3
const ENTRY_MASK = (1 << ENTRY_BITS) - 1
export const NO_ENTRY = -1

const UNDO_DEPTH = 3000
/** Entries share a field, since a save made on a move must not be felt. */
const ENTRIES_PER_FIELD = 8

/** The entries before `made` can be undone. Those from there up to `known` can be redone. */
const entries = Buffer.alloc(UNDO_DEPTH)
let made = 0
let known = 0

export function clearHistory(): void {
  made = 0
  known = 0
}

/** Adds a move, and forgets those that could be redone. A full history loses its oldest. */
export function remember(entry: number): void {
  if (made === UNDO_DEPTH) {
    entries.rotate(1)
    made--
  }
  entries[made] = entry
  made++
  known = made
}

export function lastEntry(): number {
  return made > 0 ? entries[made - 1] : NO_ENTRY
}

export function stepBack(): void {
  made--
}

/** Returns the entry to redo, or `NO_ENTRY`. */
export function stepForward(): number {
  if (made === known) return NO_ENTRY
  made++
  return entries[made - 1]
}

function writeEntries(from: number, count: number): void {
  let word = 0
  for (let at = from + count - 1; at >= from; at--) word = (word << ENTRY_BITS) | entries[at]
  field(word, count * ENTRY_BITS)
}

function readEntries(from: number, count: number): void {
  const word = field(0, count * ENTRY_BITS)
  for (let i = 0; i < count; i++) entries[from + i] = (word >> (i * ENTRY_BITS)) & ENTRY_MASK
}

/** Saves or loads the last moves, up to `most` of them. Loading the game that is still in memory keeps all its moves. */
export function syncHistory(most: number, isInMemory: boolean): void {
  const lastMoves = Math.min(made, most)
  const count = field(lastMoves, 8, most)
  const isKept = isInMemory && count === lastMoves
  if (loading && !isKept) {
    made = count
    known = count
  }
  const syncEntries = loading ? readEntries : writeEntries
  for (let from = made - count; from < made; from += ENTRIES_PER_FIELD)
    syncEntries(from, Math.min(ENTRIES_PER_FIELD, made - from))
}
