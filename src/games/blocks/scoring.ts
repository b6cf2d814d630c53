// Lines, levels and points.
import { field, flag, loading } from "../../engine/fields"
import { mode, score, setScore } from "../../engine/session"
import { Mode } from "./modes"

/** A clear that is worth naming, and that keeps a back-to-back run going. */
export enum Feat {
  None,
  Quad,
  MiniSpin,
  Spin,
}

export const FASTEST_LEVEL = 15
/** One row, in the units of `gravity`. */
export const ROW = 0x10000
const STEP_SECONDS = 0.02
const CLASSIC_SECONDS_PER_ROW = 0.5
const LINES_PER_LEVEL = 10
const LINES_BITS = 20
export const MOST_LINES = (1 << LINES_BITS) - 1
const QUAD_LINES = 4
const COMBO_POINTS = 50

// In hundreds of points, by the number of lines cleared, from 0.
const PLAIN_HUNDREDS = hex`00 01 03 05 08`
const MINI_SPIN_HUNDREDS = hex`01 02 04 10`
const SPIN_HUNDREDS = hex`04 08 0c 10`

export let firstLevel = 1
export let lines = 0
export let level = 1
/** How far a piece falls in a step. */
export let gravity = 0
/** Clears in a row, of which the first makes no combo yet. Each shrinks the stack, so they stay under 50. */
export let streak = 0
/** What the last piece did, and whether it got the back-to-back bonus. */
export let feat = Feat.None
export let isBackToBack = false
let lastClearWasFeat = false
// For the result. A spin counts whether or not it is a mini, or clears a line.
export let pieces = 0
export let quads = 0
export let spins = 0

function secondsPerRow(): number {
  if (mode === Mode.Classic) return CLASSIC_SECONDS_PER_ROW
  const levelsGained = Math.min(level, FASTEST_LEVEL) - 1
  return (0.8 - 0.007 * levelsGained) ** levelsGained
}

function setLines(count: number): void {
  lines = Math.min(count, MOST_LINES)
  level = mode === Mode.Marathon ? firstLevel + Math.idiv(lines, LINES_PER_LEVEL) : 1
  gravity = Math.ceil((ROW * STEP_SECONDS) / secondsPerRow())
}

export function startScoring(fromLevel: number): void {
  firstLevel = fromLevel
  streak = 0
  feat = Feat.None
  isBackToBack = false
  lastClearWasFeat = false
  setLines(0)
  startCounts(0)
}

export function startCounts(piecesLocked: number): void {
  pieces = piecesLocked
  quads = 0
  spins = 0
}

function basePoints(cleared: number, spin: Feat): number {
  if (spin === Feat.Spin) return SPIN_HUNDREDS[cleared] * 100
  if (spin === Feat.MiniSpin) return MINI_SPIN_HUNDREDS[cleared] * 100
  return PLAIN_HUNDREDS[cleared] * 100
}

/** Carries the back-to-back run and the combo on, or ends them, and gives what they add to `points`. */
function awardBonuses(cleared: number, points: number): number {
  if (cleared === 0) {
    isBackToBack = false
    streak = 0
    return 0
  }
  const isFeat = feat !== Feat.None
  isBackToBack = isFeat && lastClearWasFeat
  lastClearWasFeat = isFeat
  const comboBonus = COMBO_POINTS * streak
  streak++
  return isBackToBack ? comboBonus + points / 2 : comboBonus
}

/** Scores a locked piece. `spin` is `None`, `MiniSpin` or `Spin`. */
export function scoreLock(cleared: number, spin: Feat): void {
  pieces++
  if (cleared === QUAD_LINES) quads++
  if (spin !== Feat.None) spins++
  let points = basePoints(cleared, spin)
  if (mode !== Mode.Classic) {
    feat = cleared === QUAD_LINES ? Feat.Quad : spin
    points += awardBonuses(cleared, points)
  }
  if (points > 0) setScore(score + points * level)
  if (cleared > 0) setLines(lines + cleared)
}

export function syncScoring(): void {
  firstLevel = field(firstLevel - 1, 4, FASTEST_LEVEL - 1) + 1
  lines = field(lines, LINES_BITS)
  if (loading) setLines(lines)
  streak = field(streak, 8)
  lastClearWasFeat = flag(lastClearWasFeat)
  feat = field(feat, 2)
  isBackToBack = flag(isBackToBack)
}

function syncCount(count: number): number {
  return field(Math.min(count, MOST_LINES), LINES_BITS)
}

export function syncCounts(): void {
  pieces = syncCount(pieces)
  quads = syncCount(quads)
  spins = syncCount(spins)
}
