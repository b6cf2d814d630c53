// The end of a game: the result, a name, and the leaderboard.
import { Align, Colour, dim, drawBackdrop, paint, text } from "../engine/canvas"
import { lines, timeText } from "../engine/format"
import { Outcome, Ranking } from "../engine/game"
import { Key } from "../engine/input"
import { linger } from "../engine/loop"
import { nextKey } from "../engine/menu"
import { deleteRecord } from "../engine/records"
import { game } from "../engine/saves"
import { clock, mode, score } from "../engine/session"
import { saveSettings, settings } from "../engine/settings"
import { play } from "../engine/sound"
import { LOSE_SOUND, WIN_SOUND } from "../engine/engine.art"
import { IN_TIME, LOST_TITLE, RESULT_BOX, RESULT_LABELS, WON_TITLE } from "./shell.art"
import { enterName } from "./name-entry"
import { makeRow, ranking, ROWS, showScores, signRow, keepBest } from "./scores"

export async function finishGame(outcome: Outcome): Promise<void> {
  const won = outcome === Outcome.Won
  const order = ranking(mode)
  play(won ? WIN_SOUND : LOSE_SOUND)

  // The row is stored at once under the last name, so that switching off now loses nothing.
  await keepBest()
  const row = (order ? won : score) ? makeRow() : ROWS
  if (row < ROWS) await signRow(row, settings.name)
  await deleteRecord(game.id)

  await linger()
  drawBackdrop(game.draw)
  dim()
  paint(RESULT_BOX)
  text(won ? WON_TITLE : LOST_TITLE, 80, 44, Colour.Gold, Align.Centre)
  let figure = order === Ranking.ShortestTime ? timeText(clock, true) : "" + score
  if (order === Ranking.FewestMoves) figure += IN_TIME + timeText(clock)
  text(lines(RESULT_LABELS)[order] + figure, 80, 56, Colour.White, Align.Centre)
  await nextKey(~Key.Pad)

  if (row < ROWS) {
    settings.name = await enterName(settings.name)
    await signRow(row, settings.name)
    await saveSettings()
  }
  await showScores(mode, row)
}
