// The best moves and pushes of solved levels, in a hash table with one record a bucket. docs/records.md gives the format.
import { field, rawBytes } from "../../engine/fields"
import { deleteRecord, loadRecord, saveRecord } from "../../engine/records"
import { BUCKETS } from "../../generated/levels"
import { findLevel, Level, NO_LEVEL } from "./level"

const KEY_PREFIX = "soko."
const VERSION = 1
const BUCKET_ENTRIES = 31

// An entry is a word that holds the tag above the high bits of the pushes, then their low byte, then the moves.
const HIGH_PUSHES_BITS = 4
const HIGH_PUSHES_MASK = (1 << HIGH_PUSHES_BITS) - 1
const LOW_PUSHES_AT = 4
const MOVES_AT = 5
const ENTRY_BYTES = 7
const MOST_MOVES = 0xffff
const MOST_PUSHES = 0xfff

const BUCKET_BYTES = BUCKET_ENTRIES * ENTRY_BYTES
const NOT_FOUND = -1

/** The bucket that is loaded, its entries, and how many of them are in use. */
let bucket = 0
const entries = Buffer.alloc(BUCKET_BYTES)
let count = 0

/** Of the level last looked up. Both are 0 if it is not solved. */
export let bestMoves = 0
export let bestPushes = 0

function syncBucket(): void {
  count = field(count, 8, BUCKET_ENTRIES)
  rawBytes(entries, count * ENTRY_BYTES)
}

async function loadBucket(index: number): Promise<void> {
  bucket = index % BUCKETS
  const exists = await loadRecord(KEY_PREFIX + bucket, VERSION, syncBucket)
  if (!exists) count = 0
}

function tagAt(at: number): number {
  return entries.getAt(at, "i32") >>> HIGH_PUSHES_BITS
}

function readEntry(at: number): void {
  bestPushes = ((entries[at] & HIGH_PUSHES_MASK) << 8) | entries[at + LOW_PUSHES_AT]
  bestMoves = entries.getAt(at + MOVES_AT, "u16")
}

function writeEntry(at: number, tag: number, moves: number, pushes: number): void {
  entries.setAt(at, "i32", (tag << HIGH_PUSHES_BITS) | (pushes >> 8))
  entries[at + LOW_PUSHES_AT] = pushes & 0xff
  entries.setAt(at + MOVES_AT, "u16", moves)
}

/** Sets `bestMoves` and `bestPushes` for a level, and returns its entry's place in `entries`, or `NOT_FOUND`. */
export async function lookUp(level: Level): Promise<number> {
  bestMoves = 0
  bestPushes = 0
  for (let tries = 0; tries < BUCKETS; tries++) {
    await loadBucket(level.bucket + tries)
    for (let at = (count - 1) * ENTRY_BYTES; at >= 0; at -= ENTRY_BYTES) {
      if (tagAt(at) !== level.tag) continue
      readEntry(at)
      return at
    }
    // Only a full bucket overflows into the next.
    if (count < BUCKET_ENTRIES) break
  }
  return NOT_FOUND
}

export async function isSolved(level: Level): Promise<boolean> {
  return (await lookUp(level)) !== NOT_FOUND
}

export async function forEachResultIn(index: number, visit: (tag: number) => void): Promise<void> {
  await loadBucket(index)
  for (let entry = 0; entry < count; entry++) visit(tagAt(entry * ENTRY_BYTES))
}

/** A place for a new result: a free one, or in a full bucket that of a level that this build lacks. */
async function makeRoom(level: Level): Promise<number> {
  // There are more places than an image has levels, so this ends.
  for (let index = level.bucket; ; index++) {
    await loadBucket(index)
    if (count < BUCKET_ENTRIES) {
      count++
      return (count - 1) * ENTRY_BYTES
    }
    for (let at = 0; at < BUCKET_BYTES; at += ENTRY_BYTES) {
      if (findLevel(tagAt(at)) === NO_LEVEL) return at
    }
  }
}

/** Keeps the fewest moves and the fewest pushes, each by itself. Returns whether an earlier best was beaten. */
export async function keepResult(level: Level, moves: number, pushes: number): Promise<boolean> {
  let at = await lookUp(level)
  if (at === NOT_FOUND) at = await makeRoom(level)
  const fewestMoves = Math.min(moves, bestMoves > 0 ? bestMoves : MOST_MOVES)
  const fewestPushes = Math.min(pushes, bestPushes > 0 ? bestPushes : MOST_PUSHES)
  writeEntry(at, level.tag, fewestMoves, fewestPushes)
  await saveRecord(KEY_PREFIX + bucket, VERSION, syncBucket)
  return moves < bestMoves || pushes < bestPushes
}

export async function eraseResults(): Promise<void> {
  for (let index = 0; index < BUCKETS; index++) await deleteRecord(KEY_PREFIX + index)
}
