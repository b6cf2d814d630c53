import { describe, test } from "@devicescript/test"
import { recordBytes, syncFields, syncSnapshot } from "../../engine/fields"
import { score, setScore } from "../../engine/session"
import { solutionMove } from "./level"
import { balls, level, loose, move, Move, player, pushes, redo, startLevel, syncRules, undo } from "./rules"
import { LEVEL_COUNT } from "../../generated/levels"
import { breathe, holds, roll, same } from "../../engine/testing"

const position = () =>
  `${balls.slice(0, level.width * level.height).toString("hex")} ${player} ${pushes} ${score}`

describe("Sokoban", () => {
  test("every shipped solution wins on its last move, in par, with no warning", async () => {
    holds(LEVEL_COUNT >= 60, "sixty levels")
    for (let index = 0; index < LEVEL_COUNT; index++) {
      startLevel(index)
      for (let i = 0; i < level.solutionLength; i++) {
        holds(loose, `level ${index} is won early`)
        const result = move(solutionMove(level, i))
        holds(result !== Move.Blocked && result !== Move.Stuck, `level ${index}, move ${i}`)
        await breathe()
      }
      same(`${loose} ${pushes}`, `0 ${level.par}`, index)
    }
  })

  test("undo goes back to the start through 2,500 random moves", async () => {
    for (let index = 0; index < 3; index++) {
      startLevel(index)
      const start = position()
      while (score < 2500) {
        move(roll(4))
        await breathe()
      }
      while (undo()) await breathe()
      same(position(), start, index)
    }
  })

  test("a snapshot brings back the position, and a history that leads to it", async () => {
    // The moves made, those undone before the snapshot and after it, and how many can be undone in the end.
    const cases = [
      [700, 300, 20, 400],
      [700, 10, 400, 224],
      [3100, 0, 0, 2995],
    ]
    for (const counts of cases) {
      startLevel(0)
      while (score < counts[0]) {
        move(roll(4))
        await breathe()
      }
      const end = position()
      for (let i = 0; i < counts[1]; i++) undo()
      const moves = score
      const here = position()
      const snapshot = syncSnapshot(syncRules, 1)
      for (let i = 0; i < counts[2]; i++) {
        undo()
        await breathe()
      }
      const goal = score + 5
      while (score < goal) move(roll(4))
      setScore(moves)
      syncSnapshot(syncRules, 1, snapshot)
      same(position(), here, "the position")
      while (undo()) await breathe()
      same(moves - score, counts[3], "moves undone")
      const redoable = counts[3] + counts[1]
      for (let i = 0; i < redoable; i++) {
        redo()
        await breathe()
      }
      same(position(), end, "after redoing all")
    }
  })

  test("a save brings back any position and its last moves", async () => {
    for (let index = 0; index < LEVEL_COUNT; index += 3) {
      startLevel(index)
      for (let i = roll(400); i && loose; i--) {
        move(roll(4))
        await breathe()
      }
      if (!loose) continue
      const moves = score
      const here = position()
      const record = recordBytes.slice(0, syncFields(syncRules))
      for (let i = 0; i < 20; i++) undo()
      const earlier = position()
      startLevel(0)
      setScore(moves)
      syncFields(syncRules, record)
      same(position(), here, index)
      for (let i = 0; i < 20; i++) undo()
      same(position(), earlier, index)
    }
  })
})
