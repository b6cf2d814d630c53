// Lines, levels and points.
import { field } from "../../engine/fields"
import { mode, score, setScore } from "../../engine/session"

export enum Mode {
  Marathon,
  Sprint,
  Classic,
}

/** A clear that is worth naming, and that keeps a back-to-back run going. */
export enum Feat {
  None,
  Quad,
  MiniSpin,
  Spin,
}

export const FASTEST_LEVEL = 15
export const SPRINT_LINES = 40
/** One row, in the units of `gravity`. */
export const ROW = 0x10000

export let firstLevel = 1
export let lines = 0
export let level = 1
/** How far a piece falls in a step. */
export let gravity = 0
/** Clears in a row, so that the first of them makes no combo yet. */
export let streak = 0
/** What the last piece did, and whether it got the back-to-back bonus. */
export let feat = Feat.None
export let backToBack = 0
let lastClearWasFeat = 0

function setLines(count: number): void {
  lines = count
  level = mode === Mode.Marathon ? firstLevel + Math.idiv(lines, 10) : 1
  const faster = Math.min(level, FASTEST_LEVEL) - 1
  const secondsPerRow = mode === Mode.Classic ? 0.5 : (0.8 - 0.007 * faster) ** faster
  gravity = Math.ceil((ROW * 0.02) / secondsPerRow)
}

export function startScoring(fromLevel: number): void {
  firstLevel = fromLevel
  streak = feat = backToBack = lastClearWasFeat = 0
  setLines(0)
}

/** Scores a locked piece. `spin` is `None`, `MiniSpin` or `Spin`. */
export function scoreLock(cleared: number, spin: Feat): void {
  // In hundreds, for 0 to 4 lines: a plain clear, (no spin is a quad), a mini spin and a spin.
  let points =
    hex`00 01 03 05 08   00 00 00 00 00   01 02 04 10 00   04 08 0c 10 00`[spin * 5 + cleared] * 100
  if (mode !== Mode.Classic) {
    feat = spin || cleared >> 2
    backToBack = 0
    if (cleared) {
      backToBack = lastClearWasFeat & +!!feat
      lastClearWasFeat = +!!feat
      points += backToBack * (points >> 1) + 50 * streak
      streak++
    } else streak = 0
  }
  if (points) setScore(score + points * level)
  if (cleared) setLines(lines + cleared)
}

export function syncScoring(): void {
  firstLevel = field(firstLevel - 1, 4, FASTEST_LEVEL - 1) + 1
  setLines(field(lines, 20))
  streak = field(streak, 8)
  lastClearWasFeat = field(lastClearWasFeat, 1)
  feat = field(feat, 2)
  backToBack = field(backToBack, 1)
}
