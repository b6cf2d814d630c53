// The best moves and pushes of solved levels, in a fixed number of records. docs/saves.md gives the format.
import { field, rawBytes } from "../../engine/fields"
import { deleteRecord, loadRecord, saveRecord } from "../../engine/records"
import { BUCKETS } from "../../generated/levels"
import { findLevel, Level } from "./level"

const ENTRY_BYTES = 7
const ENTRIES = 31
const MOST_MOVES = 0xffff
const MOST_PUSHES = 0xfff
const KEY = "soko."

const entries = Buffer.alloc(ENTRIES * ENTRY_BYTES)
let count = 0
/** The bucket that `entries` holds. */
let bucket = 0

/** Of the level last looked up. Both are 0 if it is not solved. */
export let bestMoves = 0
export let bestPushes = 0

function sync(): void {
  count = field(count, 8, ENTRIES)
  rawBytes(entries, count * ENTRY_BYTES)
}

async function loadBucket(index: number): Promise<void> {
  bucket = index % BUCKETS
  if (!(await loadRecord(KEY + bucket, 1, sync))) count = 0
}

function tagAt(at: number): number {
  return entries.getAt(at, "i32") >>> 4
}

/** Finds a level's result, and gives its place in `entries`, or -1. Only a full bucket sends the search on to the next. */
export async function lookUp(level: Level): Promise<number> {
  bestMoves = bestPushes = 0
  for (let tries = 0; tries < BUCKETS; tries++) {
    await loadBucket(level.bucket + tries)
    for (let at = (count - 1) * ENTRY_BYTES; at >= 0; at -= ENTRY_BYTES)
      if (tagAt(at) === level.tag) {
        bestPushes = ((entries[at] & 15) << 8) | entries[at + 4]
        bestMoves = entries.getAt(at + 5, "u16")
        return at
      }
    if (count < ENTRIES) break
  }
  return -1
}

/** A place for a new result: a free one, or in a full bucket that of a level that this build lacks. */
async function makeRoom(level: Level): Promise<number> {
  // There are more places than an image has levels, so this ends.
  for (let index = level.bucket; ; index++) {
    await loadBucket(index)
    if (count < ENTRIES) return count++ * ENTRY_BYTES
    for (let at = 0; at < ENTRIES * ENTRY_BYTES; at += ENTRY_BYTES) if (findLevel(tagAt(at)) < 0) return at
  }
}

/** Keeps the fewest moves and the fewest pushes, each by itself. The result says whether an earlier best fell. */
export async function keepResult(level: Level, moves: number, pushes: number): Promise<boolean> {
  let at = await lookUp(level)
  const beaten = moves < bestMoves || pushes < bestPushes
  if (at < 0) at = await makeRoom(level)
  pushes = Math.min(pushes, bestPushes || MOST_PUSHES)
  entries.setAt(at, "i32", (level.tag << 4) | (pushes >> 8))
  entries[at + 4] = pushes
  entries.setAt(at + 5, "u16", Math.min(moves, bestMoves || MOST_MOVES))
  await saveRecord(KEY + bucket, 1, sync)
  return beaten
}

export async function eraseResults(): Promise<void> {
  for (let index = 0; index < BUCKETS; index++) await deleteRecord(KEY + index)
}
