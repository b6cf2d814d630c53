// The leaderboards' records: one for each game and mode.
import { LETTER_BITS, OLD_LETTER_BITS, syncName } from "../../engine/core/name"
import { game } from "../../engine/core/open-game"
import { field, recordVersion } from "../../engine/fields"
import { lines } from "../../engine/format"
import { Game, Ranking } from "../../engine/game"
import { deleteRecord, loadRecord, saveRecord } from "../../engine/records"
import { best, clock, COUNT_BITS, mode, raiseBest, score, setToBeat, storable } from "../../engine/session"
import { addRow, counts, NO_ROW, Row, ROW_COUNT } from "./ranking"

const VERSION = 2

/** Of the leaderboard that was loaded last. */
export const rows: Row[] = []
/** It is kept apart from the rows, since a game that was abandoned can hold it too. */
export let bestScore = 0
/** A new game needs its leaderboard up to three times, and reading one takes 10 ms. */
let loadedKey = ""

function empty(): void {
  for (let i = 0; i < ROW_COUNT; i++) rows[i] = { name: 0, score: 0, clock: 0 }
  bestScore = 0
}
empty()

function sync(): void {
  for (const row of rows) {
    row.name = syncName(row.name, recordVersion === 1 ? OLD_LETTER_BITS : LETTER_BITS)
    row.score = field(row.score, COUNT_BITS)
    row.clock = field(row.clock, COUNT_BITS)
  }
  bestScore = field(bestScore, COUNT_BITS)
}

export async function loadLeaderboard(ofMode: number): Promise<void> {
  const key = game.id + ofMode
  if (key === loadedKey) return
  const isFound = await loadRecord(key, VERSION, sync, [1])
  if (!isFound) empty()
  loadedKey = key
}

async function saveLeaderboard(): Promise<void> {
  bestScore = storable(best)
  await saveRecord(game.id + mode, VERSION, sync)
}

export async function eraseLeaderboards(ofGame: Game): Promise<void> {
  loadedKey = ""
  const modeCount = lines(ofGame.modes).length
  for (let i = 0; i < modeCount; i++) await deleteRecord(ofGame.id + i)
}

export function rankingOf(ofMode: number): Ranking {
  return game.rankings?.[ofMode] || Ranking.HighestScore
}

/** Tells the session what there is to beat in its mode. */
export async function loadBest(): Promise<void> {
  await loadLeaderboard(mode)
  raiseBest(bestScore)
  const ranking = rankingOf(mode)
  if (ranking === Ranking.FewestMoves) setToBeat(rows[0].score)
  if (ranking === Ranking.ShortestTime) setToBeat(rows[0].clock)
}

/** A save carries its own best score. Before the save goes, that moves to the leaderboard's record. */
export async function keepBest(): Promise<void> {
  await loadBest()
  if (rankingOf(mode) === Ranking.HighestScore && best > bestScore) await saveLeaderboard()
}

/** Enters the game that has just ended, and gives its row, or `NO_ROW`. */
export async function recordResult(isWon: boolean, name: number): Promise<number> {
  await keepBest()
  const ranking = rankingOf(mode)
  // The compiler cannot take shorthand for an imported name.
  const result: Row = { name, score: storable(score), clock: clock }
  const isRanked = game.isRanked ? game.isRanked() : true
  if (!isRanked || !counts(ranking, result, isWon)) return NO_ROW
  const row = addRow(rows, ranking, result)
  if (row !== NO_ROW) await saveLeaderboard()
  return row
}

export async function signRow(row: number, name: number): Promise<void> {
  rows[row].name = name
  await saveLeaderboard()
}
