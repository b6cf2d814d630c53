// The leaderboards: one record for each game and mode.
import { Align, Colour, fill, text } from "../engine/canvas"
import { WIDTH } from "../engine/changes"
import { fields } from "../engine/fields"
import { lines, timeText } from "../engine/format"
import { Ranking } from "../engine/game"
import { axis, Key } from "../engine/input"
import { nextKey, page } from "../engine/menu"
import { loadRecord, saveRecord } from "../engine/records"
import { game } from "../engine/saves"
import { best, clock, mode, raiseBest, score, setToBeat } from "../engine/session"
import { play } from "../engine/sound"
import { BACK_SOUND, CURSOR_SOUND } from "../engine/engine.art"
import { NO_SCORE, RANK_LABELS, SCORES_PAGE } from "./shell.art"
import { nameText } from "./name-entry"

export const ROWS = 5
enum Column {
  Name,
  Score,
  Clock,
  Count,
}
const BEST = ROWS * Column.Count

/** Five rows, then the best score, which an abandoned game can hold too. A row with no clock is empty. */
const table: number[] = []

function sync(): void {
  fields(table, BEST + 1, 25)
}

async function loadTable(ofMode: number): Promise<void> {
  if (!(await loadRecord(game.id + ofMode, 1, sync))) for (let i = 0; i <= BEST; i++) table[i] = 0
}

async function saveTable(): Promise<void> {
  table[BEST] = best
  await saveRecord(game.id + mode, 1, sync)
}

export function ranking(ofMode: number): Ranking {
  return game.rankings?.[ofMode] | 0
}

/** Tells the session what there is to beat in its mode. */
export async function loadBest(): Promise<void> {
  await loadTable(mode)
  raiseBest(table[BEST])
  const order = ranking(mode)
  if (order) setToBeat(table[order === Ranking.FewestMoves ? Column.Score : Column.Clock])
}

/** A save carries its own best score. Before the save goes, that moves to the leaderboard's record. */
export async function keepBest(): Promise<void> {
  await loadBest()
  if (!ranking(mode) && best > table[BEST]) await saveTable()
}

/** The row that the finished game has earned, with room made for it; `ROWS` if none. `keepBest` loads the table. */
export function makeRow(): number {
  // The sign that a difference in score has for the better game: +1, -1, or 0 where time alone counts.
  const sign = hex`02 00 01`[ranking(mode)] - 1
  let row = 0
  for (; row < ROWS; row++) {
    const at = row * Column.Count
    if (
      !table[at + Column.Clock] ||
      ((score - table[at + Column.Score]) * sign || table[at + Column.Clock] - clock) > 0
    ) {
      // The last row drops out.
      table.insert(BEST - Column.Count, -Column.Count)
      table.insert(at, Column.Count)
      table[at + Column.Score] = score
      table[at + Column.Clock] = clock
      break
    }
  }
  return row
}

export async function signRow(row: number, name: number): Promise<void> {
  table[row * Column.Count] = name
  await saveTable()
}

/** Shows a mode's leaderboard with `newRow` highlighted. Left and Right go to the other modes. */
export async function showScores(ofMode: number, newRow: number): Promise<void> {
  const modes = lines(game.modes)
  for (;;) {
    await loadTable(ofMode)
    page(game.title + ": " + modes[ofMode], SCORES_PAGE)
    text(lines(RANK_LABELS)[ranking(ofMode)], 104, 19, Colour.Grey, Align.Right)
    for (let row = 0; row < ROWS; row++) {
      const at = row * Column.Count
      const y = 35 + row * 15
      const ink = +(row !== newRow) * Colour.White
      fill(2, y - 3, WIDTH - 4, 13, Colour.Gold - ink)
      text(row + 1, 7, y, ink * Colour.Gold)
      if (table[at + Column.Clock]) {
        text(nameText(table[at]), 20, y, ink)
        text(table[at + Column.Score], 104, y, ink, Align.Right)
        text(timeText(table[at + Column.Clock], ranking(ofMode) > 0), 154, y, ink, Align.Right)
      } else text(NO_SCORE, 20, y, Colour.Grey)
    }
    const turn = axis(await nextKey(~(Key.Up | Key.Down)), Key.Left)
    play(turn ? CURSOR_SOUND : BACK_SOUND)
    if (!turn) return
    ofMode = (ofMode + modes.length + turn) % modes.length
    newRow = -1
  }
}
