// The end of a game: the result, a name, and the leaderboard.
import { Align, Colour, dim, drawBackdrop, paint, text } from "../engine/canvas"
import { WIDTH } from "../engine/changes"
import { game } from "../engine/core/open-game"
import { saveSettings, settings } from "../engine/core/settings"
import { LOSE_SOUND, WIN_SOUND } from "../engine/engine.art"
import { timeText } from "../engine/format"
import { Ranking } from "../engine/game"
import { Key } from "../engine/input"
import { linger } from "../engine/loop"
import { nextKey } from "../engine/menu"
import { deleteSave } from "../engine/saves"
import { clock, mode, score } from "../engine/session"
import { play } from "../engine/sound"
import { rankingOf, recordResult, signRow } from "./scores/leaderboard"
import { enterName } from "./scores/name-entry"
import { NO_ROW } from "./scores/ranking"
import { showScores } from "./scores/screen"
import * as art from "./shell.art"

function resultText(isWon: boolean): string {
  const ranking = rankingOf(mode)
  if (ranking === Ranking.ShortestTime && isWon) return art.TIME_LABEL + timeText(clock, true)
  if (ranking === Ranking.FewestMoves) return art.MOVES_LABEL + score + art.IN_TIME + timeText(clock)
  return art.SCORE_LABEL + score
}

async function showResult(isWon: boolean): Promise<void> {
  drawBackdrop(game.draw)
  dim()
  paint(art.RESULT_BOX)
  text(isWon ? art.WON_TITLE : art.LOST_TITLE, WIDTH / 2, 44, Colour.Gold, Align.Centre)
  text(game.result?.(isWon) || resultText(isWon), WIDTH / 2, 56, Colour.White, Align.Centre)
  await nextKey(~Key.Pad)
}

export async function finishGame(isWon: boolean): Promise<void> {
  // From here on, the benchmark takes no frame for play.
  console.debug("screen: end")
  play(isWon ? WIN_SOUND : LOSE_SOUND)
  // The row is stored at once under the last name, so that switching off now loses nothing.
  const row = await recordResult(isWon, settings.name)
  await deleteSave()

  await linger()
  await showResult(isWon)
  if (row !== NO_ROW) {
    settings.name = await enterName(settings.name)
    await signRow(row, settings.name)
    await saveSettings()
  }
  await showScores(mode, row)
}
