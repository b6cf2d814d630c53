// What a game's menu says above and below its items: the best result, and how far the saved game has come.
import { Align, Colour, text } from "../engine/canvas"
import { WIDTH } from "../engine/changes"
import { game } from "../engine/core/open-game"
import { fillIn, lines, timeText } from "../engine/format"
import { Ranking } from "../engine/game"
import { best, clock, score } from "../engine/session"
import { bestScore, loadLeaderboard, rankingOf, rows } from "./scores/leaderboard"
import { isEmpty } from "./scores/ranking"
import * as art from "./shell.art"

const BEST_Y = 19
const PROGRESS_Y = 95

/** It is `undefined` while the game is working it out. */
let bestLine = ""
let progressLine = ""

function bestText(ofMode: number, hasSave: boolean): string {
  const ranking = rankingOf(ofMode)
  if (ranking === Ranking.HighestScore) {
    const points = hasSave ? Math.max(best, bestScore) : bestScore
    return points > 0 ? "" + points : art.NO_SCORE
  }
  if (isEmpty(rows[0])) return art.NO_SCORE
  return ranking === Ranking.ShortestTime
    ? timeText(rows[0].clock, true)
    : fillIn(art.MOVE_COUNT, rows[0].score)
}

function progressText(ofMode: number): string {
  const sentence = rankingOf(ofMode) === Ranking.FewestMoves ? art.MOVES_SO_FAR : art.POINTS_SO_FAR
  return game.progress?.() || fillIn(sentence, score, timeText(clock))
}

/** If there is a save, it must be loaded, and `ofMode` must be its mode. */
export async function loadSummary(ofMode: number, hasSave: boolean): Promise<void> {
  progressLine = hasSave ? fillIn(art.SAVED, progressText(ofMode)) : ""
  if (game.bestResult) {
    bestLine = await game.bestResult()
    return
  }
  await loadLeaderboard(ofMode)
  bestLine = fillIn(art.BEST, lines(game.modes)[ofMode], bestText(ofMode, hasSave))
}

export function drawSummary(): void {
  text(bestLine || "", WIDTH / 2, BEST_Y, Colour.Gold, Align.Centre)
  text(progressLine, WIDTH / 2, PROGRESS_Y, Colour.White, Align.Centre)
}

/** Asks again for a best result that was not ready, and shows it once it is. */
export async function completeSummary(): Promise<void> {
  if (bestLine !== undefined) return
  bestLine = await game.bestResult()
  if (bestLine) drawSummary()
}
