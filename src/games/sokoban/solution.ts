import { recordBytes, syncFields } from "../../engine/fields"
import { hurryHud } from "../../engine/hud"
import { pressed, stepKeys } from "../../engine/input"
import { nextFrame } from "../../engine/loop"
import { score, setScore } from "../../engine/session"
import { solutionMove } from "./level"
import { level, setUpLevel, syncPosition, walk } from "./rules"
import { playMove } from "./sounds"
import { draw, setShowsSolution, showMove } from "./view"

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
  setShowsSolution(true)
  draw(true)
  for (let i = 0; !(await interrupted(i % level.solutionLength ? STEPS_PER_MOVE : LOOK_STEPS)); i++) {
    if (i === level.solutionLength) break
    playMove(walk(solutionMove(level, i)))
    showMove(false)
    hurryHud()
    draw(false)
  }
  setShowsSolution(false)
  syncFields(syncPosition, position)
  setScore(moves)
}
