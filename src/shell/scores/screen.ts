// The leaderboards on screen.
import { Align, Colour, fill, text } from "../../engine/canvas"
import { WIDTH } from "../../engine/changes"
import { game } from "../../engine/core/open-game"
import { BACK_SOUND, CURSOR_SOUND } from "../../engine/engine.art"
import { fillIn, lines, timeText } from "../../engine/format"
import { Ranking } from "../../engine/game"
import { axis, Key } from "../../engine/input"
import { nextKey, page } from "../../engine/menu"
import { play } from "../../engine/sound"
import { MOVES_HEADING, NO_SCORE, SCORE_HEADING, SCORES_PAGE, SCORES_TITLE } from "../shell.art"
import { loadLeaderboard, rankingOf, rows } from "./leaderboard"
import { nameText } from "./name-entry"
import { isEmpty, NO_ROW, ROW_COUNT } from "./ranking"

const TOP = 35
const ROW_HEIGHT = 15
const PLACE_X = 7
const NAME_X = 20
const SCORE_RIGHT = 104
const TIME_RIGHT = 154

function drawRow(place: number, ranking: Ranking, isNew: boolean): void {
  const row = rows[place]
  const y = TOP + place * ROW_HEIGHT
  const ink = isNew ? Colour.Night : Colour.White
  fill(2, y - 3, WIDTH - 4, ROW_HEIGHT - 2, isNew ? Colour.Gold : Colour.Slate)
  text(place + 1, PLACE_X, y, isNew ? Colour.Night : Colour.Gold)
  if (isEmpty(row)) return text(NO_SCORE, NAME_X, y, Colour.Grey)
  const showsHundredths = ranking !== Ranking.HighestScore
  text(nameText(row.name), NAME_X, y, ink)
  text(row.score, SCORE_RIGHT, y, ink, Align.Right)
  text(timeText(row.clock, showsHundredths), TIME_RIGHT, y, ink, Align.Right)
}

function drawLeaderboard(modeName: string, ranking: Ranking, newRow: number): void {
  const heading = ranking === Ranking.FewestMoves ? MOVES_HEADING : SCORE_HEADING
  page(fillIn(SCORES_TITLE, game.title, modeName), SCORES_PAGE)
  text(heading, SCORE_RIGHT, 19, Colour.Grey, Align.Right)
  for (let place = 0; place < ROW_COUNT; place++) drawRow(place, ranking, place === newRow)
}

/** Shows a mode's leaderboard with `newRow` highlighted. Left and Right go to the other modes. */
export async function showScores(ofMode: number, newRow = NO_ROW): Promise<void> {
  const modes = lines(game.modes)
  for (;;) {
    await loadLeaderboard(ofMode)
    drawLeaderboard(modes[ofMode], rankingOf(ofMode), newRow)
    const key = await nextKey(~(Key.Up | Key.Down))
    const turn = axis(key, Key.Left)
    if (turn === 0) return play(BACK_SOUND)
    play(CURSOR_SOUND)
    ofMode = (ofMode + modes.length + turn) % modes.length
    newRow = NO_ROW
  }
}
