import { Align, Colour, fill, text } from "../../engine/canvas"
import { recordBytes, syncFields } from "../../engine/fields"
import { hurryFigures } from "../../engine/figures"
import { pressed, stepKeys } from "../../engine/input"
import { nextFrame } from "../../engine/loop"
import { score, setScore } from "../../engine/session"
import { SOLUTION_HINT } from "../../generated/sokoban"
import { solutionMove } from "./level"
import { level, setUpLevel, syncPosition, walk } from "./rules"
import { playMove } from "./sounds"
import { draw, hasHintRow, showMove } from "./view"

const STEPS_PER_MOVE = 7
const LOOK_STEPS = 40

/** Waits, and says whether a press cut that short. */
async function interrupted(steps: number): Promise<boolean> {
  while (steps > 0)
    for (let due = await nextFrame(); due; due--) {
      steps--
      stepKeys()
      if (pressed) return true
    }
  return false
}

/** Plays the stored solution, and then puts the player's own position back. */
export async function showSolution(): Promise<void> {
  const moves = score
  const position = recordBytes.slice(0, syncFields(syncPosition))
  setUpLevel(level.index)
  draw(true)
  if (hasHintRow) {
    fill(0, 110, 160, 10, Colour.Night)
    text(SOLUTION_HINT, 80, 111, Colour.Gold, Align.Centre)
  }
  for (let i = 0; !(await interrupted(i % level.solutionLength ? STEPS_PER_MOVE : LOOK_STEPS)); i++) {
    if (i === level.solutionLength) break
    playMove(walk(solutionMove(level, i)))
    showMove(false)
    hurryFigures()
    draw(false)
  }
  syncFields(syncPosition, position)
  setScore(moves)
}
