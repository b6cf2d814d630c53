// How many levels of each pack are solved. Counting reads every record of results, which takes most of a second, so
// menus do it while they wait. The counts then have a record of their own, which holds until the image's levels change.
import { field, fields } from "../../engine/fields"
import { keepListening } from "../../engine/input"
import { deleteRecord, loadRecord, saveRecord } from "../../engine/records"
import { LEVELS_HASH } from "../../generated/content-levels"
import { BUCKETS } from "../../generated/levels"
import { firstWithTag, Level, levelByTag, levelTotal, packOf, packTotal, readLevel, tagOf } from "./level"
import { eraseResults, forEachResultIn, isSolved } from "./results"

const KEY = "soko.solved"
const VERSION = 1
const COUNT_BITS = 10
/** The counts of more packs than this do not fit a record, and are made at each visit. */
const MOST_PACKS = 160

const levelsHash = LEVELS_HASH.getAt(0, "i32")

/** For each pack, from the records of results that have been counted. */
export let solvedCounts: number[] = []
let countedBuckets = 0
/** The level that was counted last, or `levelTotal`. It is counted before its result is written. */
let newest = levelTotal
let hash = 0

export function isCounted(): boolean {
  return countedBuckets === BUCKETS
}

function startCounting(): void {
  solvedCounts = []
  for (let pack = 0; pack < packTotal; pack++) solvedCounts[pack] = 0
  countedBuckets = 0
  newest = levelTotal
}

function syncTally(): void {
  hash = field(levelsHash, 24)
  newest = field(newest, COUNT_BITS)
  fields(solvedCounts, field(packTotal, 8), COUNT_BITS)
}

/** Old counts must not stay in place of these, since they would pass for true if their packs came back. */
async function saveTally(): Promise<void> {
  if (isCounted() && packTotal <= MOST_PACKS) await saveRecord(KEY, VERSION, syncTally)
  else await deleteRecord(KEY)
}

export async function loadTally(): Promise<void> {
  const isOfTheseLevels = (await loadRecord(KEY, VERSION, syncTally)) && hash === levelsHash
  // The power may have gone between the two writes.
  const isTrue = isOfTheseLevels && (newest === levelTotal || (await isSolved(readLevel(newest))))
  if (isTrue) countedBuckets = BUCKETS
  else startCounting()
}

/** Copies of a level share one result, in whichever packs they are. */
function countTag(tag: number): void {
  for (let place = firstWithTag(tag); place < levelTotal; place++) {
    keepListening()
    const index = levelByTag(place)
    if (tagOf(index) !== tag) return
    solvedCounts[packOf(index)]++
  }
}

/** Counts one more record of results, if any is left. */
export async function countMore(): Promise<void> {
  if (isCounted()) return
  await forEachResultIn(countedBuckets, countTag)
  countedBuckets++
  if (isCounted()) await saveTally()
}

/** Counts a level that has just been won, before its result is kept. */
export async function countWin(level: Level): Promise<void> {
  if (await isSolved(level)) return
  if (isCounted()) {
    countTag(level.tag)
    newest = level.index
  } else {
    // Its result may go to a record that has been counted already.
    startCounting()
  }
  await saveTally()
}

export async function eraseAll(): Promise<void> {
  await deleteRecord(KEY)
  await eraseResults()
}
