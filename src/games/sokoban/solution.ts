// Showing a level's stored solution.
import { recordBytes, syncFields } from "../../engine/fields"
import { hurryHud } from "../../engine/hud"
import { pressed, stayAwake, stepKeys } from "../../engine/input"
import { nextFrame } from "../../engine/loop"
import { score, setScore } from "../../engine/session"
import * as art from "./game.art"
import { solutionMove } from "./level"
import { level, setUpLevel, syncPosition, walk } from "./rules"
import { playMove } from "./sounds"
import { draw, setBanner, showMove } from "./view"

const STEPS_PER_MOVE = 7
/** How long the first and the last position stay. */
const LOOK_STEPS = 40

/** Waits, and returns whether a press cut that short. */
async function waitForPress(steps: number): Promise<boolean> {
  while (steps > 0) {
    const due = await nextFrame()
    for (let i = 0; i < due; i++) {
      stepKeys()
      stayAwake()
      if (pressed !== 0) return true
    }
    steps -= due
  }
  return false
}

async function playSolution(): Promise<void> {
  setUpLevel(level.index)
  draw(true)
  for (let i = 0; i < level.solutionLength; i++) {
    const isStopped = await waitForPress(i === 0 ? LOOK_STEPS : STEPS_PER_MOVE)
    if (isStopped) return
    const result = walk(solutionMove(level, i))
    playMove(result)
    showMove()
    hurryHud()
    draw(false)
  }
  await waitForPress(LOOK_STEPS)
}

/** Plays the stored solution, and then puts the player's own position back. */
export async function showSolution(): Promise<void> {
  const moves = score
  const length = syncFields(syncPosition)
  const position = recordBytes.slice(0, length)
  setBanner(art.SOLUTION_HINT)
  await playSolution()
  setBanner("")
  syncFields(syncPosition, position)
  setScore(moves)
}
