// Plays the solutions and walks that ../sokoban.test.ts gives it for the last pack of the build.
import { test } from "@devicescript/test"
import { score } from "../../../src/engine/session"
import { breathe, holds, same } from "../../../src/engine/testing"
import { isFrozen, limitSearch } from "../../../src/games/sokoban/frozen"
import { levelTotal } from "../../../src/games/sokoban/level"
import {
  balls,
  freed,
  frozen,
  groundAt,
  loose,
  move,
  Move,
  pushes,
  startLevel,
  undo,
} from "../../../src/games/sokoban/rules"
import { GROUND_FIRST_GOAL } from "../../../src/generated/levels"
import { PACK_SIZE, SOLUTIONS, WALKS } from "./given"

test("every solution wins with its stated counts, and no warning", async () => {
  holds(SOLUTIONS.length, "no solutions")
  for (const line of SOLUTIONS) {
    const words = line.split(" ")
    startLevel(levelTotal - PACK_SIZE + parseInt(words[0]))
    for (const letter of words[3].toLowerCase()) {
      const result = move("udlr".indexOf(letter))
      holds(result !== Move.Blocked && result !== Move.Stuck, words[0])
      await breathe()
    }
    same(`${loose} ${score} ${pushes}`, `0 ${words[1]} ${words[2]}`, words[0])
  }
})

function frozenCells(): number[] {
  const cells: number[] = []
  for (let cell = balls.indexOf(1); cell >= 0; cell = balls.indexOf(1, cell + 1)) {
    limitSearch(40)
    if (groundAt(0, cell) < GROUND_FIRST_GOAL && isFrozen(cell)) cells.push(cell)
  }
  return cells
}

// After the level's place, each word of a walk is a move, and then the cells of the balls that are frozen after it.
test("each push and undo finds the frozen balls, and names those that it froze or freed", async () => {
  for (const line of WALKS) {
    const words = line.split(" ")
    startLevel(levelTotal - PACK_SIZE + parseInt(words[0]))
    let before = frozenCells()
    for (const word of words.slice(1)) {
      const pushesBefore = pushes
      let result = Move.Walked
      if (word[0] === "z") holds(undo(), line)
      else result = move("udlr".indexOf(word[0]))
      await breathe()
      if (pushes === pushesBefore) continue
      const now = frozenCells()
      same(now.join(), word.slice(1), line)
      for (const cell of now) holds(before.includes(cell) || frozen.includes(cell), line)
      for (const cell of before) holds(now.includes(cell) || freed.includes(cell), line)
      for (const cell of frozen) holds(now.includes(cell), line)
      if (word[0] !== "z" && frozen.length > 0) same(result, Move.Stuck, line)
      before = now
    }
  }
})
