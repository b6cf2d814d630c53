// A game in words: how far it has come, and its result.
import { fillIn, timeText } from "../../engine/format"
import { clock, mode, score, STEPS_PER_SECOND } from "../../engine/session"
import * as art from "./game.art"
import { garbageLeft } from "./garbage"
import { DIG_ROWS, Mode, SPRINT_LINES, ULTRA_STEPS } from "./modes"
import { level, lines, pieces, quads, spins } from "./scoring"

/** Sprint and Dig are won by reaching a goal, and ranked by time. */
export function isRace(): boolean {
  return mode === Mode.Sprint || mode === Mode.Dig
}

/** A Sprint's last clear may pass the goal. */
export function linesText(): string {
  return mode === Mode.Sprint ? `${Math.min(lines, SPRINT_LINES)}/${SPRINT_LINES}` : `${lines}`
}

/** The time played, or in Ultra the time left, which reads 0:00 only at the very end. */
export function clockText(): string {
  return timeText(mode === Mode.Ultra ? ULTRA_STEPS - clock + STEPS_PER_SECOND - 1 : clock)
}

export function progress(): string {
  if (mode === Mode.Marathon) return fillIn(art.MARATHON_PROGRESS, level, score)
  if (mode === Mode.Sprint) return fillIn(art.SPRINT_PROGRESS, linesText(), clockText())
  if (mode === Mode.Ultra) return fillIn(art.ULTRA_PROGRESS, score, clockText())
  if (mode === Mode.Dig) return fillIn(art.DIG_PROGRESS, DIG_ROWS - garbageLeft(), DIG_ROWS, clockText())
  return ""
}

/** A run of Ultra counts only if it lasts the two minutes. */
export function isRanked(): boolean {
  return mode !== Mode.Ultra || clock >= ULTRA_STEPS
}

export function wonTitle(): string {
  return mode === Mode.Ultra ? art.TIME_UP : ""
}

export function result(isWon: boolean): string {
  const points = fillIn(isRanked() ? art.SCORE_RESULT : art.UNRANKED_RESULT, score)
  const headline = isWon && isRace() ? fillIn(art.TIME_RESULT, timeText(clock, true)) : points
  const pace = Math.round((100 * STEPS_PER_SECOND * pieces) / clock) / 100
  const counts = headline + "\n" + fillIn(art.COUNTS, linesText(), pace, quads)
  return mode === Mode.Classic ? counts : counts + "\n" + fillIn(art.SPINS, spins)
}
