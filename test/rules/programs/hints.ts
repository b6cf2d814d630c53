// Follows the sliding puzzle's hints from seeded shuffles. Too long for a run that collects at every allocation.
import { describe, test } from "@devicescript/test"
import { score, startSession } from "../../../src/engine/session"
import { breathe, holds, roll } from "../../../src/engine/testing"
import { nextMove } from "../../../src/games/sliding/hint"
import { cellCount, gap, isSolved, moveGap, shuffle } from "../../../src/games/sliding/rules"

const MOST_MOVES = [100, 300, 600]

async function solve(mode: number, seed: number) {
  startSession(mode, Math.imul(seed, 0x3779b1f5))
  shuffle()
  // In every other game the player strays once, at any stage.
  const straysAt = seed % 2 ? roll(MOST_MOVES[mode] / 2) : -1
  for (let hints = 0; gap !== cellCount - 1 || !isSolved(); hints++) {
    holds(moveGap(nextMove()) && hints < MOST_MOVES[mode] * 2, seed)
    if (hints === straysAt) for (let i = roll(12); i >= 0; i--) moveGap(roll(4))
    if (hints % 32 === 0) await breathe()
  }
  if (straysAt < 0) holds(score <= MOST_MOVES[mode], seed)
}

describe("sliding puzzle", () => {
  test("hints solve every shuffle", async () => {
    for (let mode = 0; mode < 3; mode++) {
      let moves = 0
      for (let seed = 0; seed < 1000; seed++) {
        await solve(mode, seed)
        moves += score
      }
      console.log(`solved 1000 in ${moves} moves`)
    }
  })
})
