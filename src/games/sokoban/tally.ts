// How many levels of each pack are solved. Counting reads every record of results, which takes most of a second,
// so the counts have a record of their own, which holds for as long as the image's levels stay the same.
import { field, fields } from "../../engine/fields"
import { nextFrame } from "../../engine/loop"
import { page } from "../../engine/menu"
import { deleteRecord, loadRecord, saveRecord } from "../../engine/records"
import { LEVELS_HASH } from "../../generated/content-levels"
import * as art from "./game.art"
import { firstWithTag, Level, levelByTag, levelTotal, packOf, packTotal, readLevel, tagOf } from "./level"
import { eraseResults, forEachResult, isSolved } from "./results"

const KEY = "soko.solved"
const VERSION = 1
const COUNT_BITS = 10
/** The counts of more packs than this do not fit a record, and are made at each visit. */
const MOST_PACKS = 160

const levelsHash = LEVELS_HASH.getAt(0, "i32")

/** For each pack. It is empty until the levels have been counted. */
export let solvedCounts: number[] = []
/** The level that was counted last, or `levelTotal`. It is counted before its result is written. */
let newest = levelTotal
let hash = 0

function syncTally(): void {
  hash = field(levelsHash, 24)
  newest = field(newest, COUNT_BITS)
  fields(solvedCounts, field(packTotal, 8), COUNT_BITS)
}

async function saveTally(): Promise<void> {
  if (packTotal <= MOST_PACKS) await saveRecord(KEY, VERSION, syncTally)
}

/** Counts that no longer hold are made again. Without any, a new player does not wait for them here. */
export async function loadTally(): Promise<void> {
  if (!(await loadRecord(KEY, VERSION, syncTally))) {
    solvedCounts = []
    return
  }
  // The power may have gone between the two writes.
  const isTrue = hash === levelsHash && (newest === levelTotal || (await isSolved(readLevel(newest))))
  if (!isTrue) await countAll()
}

/** Copies of a level share one result, in whichever packs they are. */
function countTag(tag: number): void {
  for (let place = firstWithTag(tag); place < levelTotal; place++) {
    const index = levelByTag(place)
    if (tagOf(index) !== tag) return
    solvedCounts[packOf(index)]++
  }
}

export async function countAll(): Promise<void> {
  page(art.TITLE, art.COUNTING)
  await nextFrame()
  solvedCounts = []
  for (let pack = 0; pack < packTotal; pack++) solvedCounts[pack] = 0
  newest = levelTotal
  await forEachResult(countTag)
  await saveTally()
}

/** Counts a level that has just been won, before its result is kept. */
export async function countWin(level: Level): Promise<void> {
  if (solvedCounts.length === 0 || (await isSolved(level))) return
  countTag(level.tag)
  newest = level.index
  await saveTally()
}

export async function eraseAll(): Promise<void> {
  await deleteRecord(KEY)
  await eraseResults()
}
