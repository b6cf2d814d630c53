import { describe, test } from "@devicescript/test"
import { recordBytes, syncFields } from "../../engine/fields"
import { score, setScore } from "../../engine/session"
import { levelTotal, solutionMove } from "./level"
import { balls, level, loose, move, Move, player, pushes, startLevel, syncRules, undo } from "./rules"
import { breathe, holds, roll, same } from "../../engine/testing"

const position = () =>
  `${balls.slice(0, level.width * level.height).toString("hex")} ${player} ${pushes} ${score}`

describe("Sokoban", () => {
  test("every shipped solution wins on its last move, in par, with no warning", async () => {
    holds(levelTotal >= 60, "sixty levels")
    for (let index = 0; index < levelTotal; index++) {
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

  test("a save brings back any position and its last moves", async () => {
    for (let index = 0; index < levelTotal; index += 3) {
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
