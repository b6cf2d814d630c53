// The end of a game: the result, a name, and the leaderboard.
import { Align, Colour, dim, drawBackdrop, fill, paint, rect, text } from "../engine/canvas"
import { HEIGHT, WIDTH } from "../engine/changes"
import { logScreen, Screen } from "../engine/core/log"
import { game } from "../engine/core/open-game"
import { saveSettings, settings } from "../engine/core/settings"
import { LOSE_SOUND, WIN_SOUND } from "../engine/engine.art"
import { fillIn, lines, timeText } from "../engine/format"
import { Ranking } from "../engine/game"
import { Key } from "../engine/input"
import { linger } from "../engine/loop"
import { nextKey } from "../engine/menu"
import { deleteSave } from "../engine/saves"
import { clock, mode, score } from "../engine/session"
import { play } from "../engine/sound"
import { saveLastMode } from "./last-mode"
import { rankingOf, recordResult, signRow } from "./scores/leaderboard"
import { enterName } from "./scores/name-entry"
import { NO_ROW } from "./scores/ranking"
import { showScores } from "./scores/screen"
import * as art from "./shell.art"

function resultText(isWon: boolean): string {
  const ranking = rankingOf(mode)
  if (ranking === Ranking.ShortestTime && isWon) return fillIn(art.TIME_RESULT, timeText(clock, true))
  if (ranking === Ranking.FewestMoves) return fillIn(art.MOVES_RESULT, score, timeText(clock))
  return fillIn(art.SCORE_RESULT, score)
}

const BOX_X = 19
const BOX_WIDTH = 122
const LINE_HEIGHT = 11
/** For the title, the hint and the border. */
const BOX_HEIGHT_WITHOUT_LINES = 39

function drawBox(y: number, height: number): void {
  fill(BOX_X, y, BOX_WIDTH, height, Colour.Night)
  rect(BOX_X + 2, y + 2, BOX_WIDTH - 4, height - 4, Colour.Gold)
  rect(BOX_X + 3, y + 3, BOX_WIDTH - 6, height - 6, Colour.Night)
}

async function showResult(isWon: boolean): Promise<void> {
  const results = lines(game.result?.(isWon) || resultText(isWon))
  const height = BOX_HEIGHT_WITHOUT_LINES + results.length * LINE_HEIGHT
  const top = (HEIGHT - height) >> 1
  drawBackdrop(game.draw)
  dim()
  drawBox(top, height)
  const wonTitle = game.wonTitle?.() || art.WON_TITLE
  text(isWon ? wonTitle : art.LOST_TITLE, WIDTH / 2, top + 9, Colour.Gold, Align.Centre)
  for (let i = 0; i < results.length; i++)
    text(results[i], WIDTH / 2, top + 21 + i * LINE_HEIGHT, Colour.White, Align.Centre)
  paint(art.RESULT_HINT, 0, top + height - 18)
  await nextKey(~Key.Pad)
}

export async function finishGame(isWon: boolean): Promise<void> {
  logScreen(Screen.End)
  play(isWon ? WIN_SOUND : LOSE_SOUND)
  // The row is stored at once under the last name, so that switching off now loses nothing.
  const row = await recordResult(isWon, settings.name)
  await deleteSave()
  await saveLastMode()

  await linger()
  await showResult(isWon)
  if (row !== NO_ROW) {
    settings.name = await enterName(settings.name)
    await signRow(row, settings.name)
    await saveSettings()
  }
  logScreen(Screen.Scores)
  await showScores(mode, row)
}
