import { describe, test } from "@devicescript/test"
import { recordBytes, syncFields } from "../../engine/fields"
import { score, setScore } from "../../engine/session"
import { solutionMove } from "./level"
import { balls, level, loose, move, player, pushes, startLevel, syncRules, undo } from "./rules"
import { SHIPPED, SOLUTIONS } from "./given"
import { breathe, holds, roll, same } from "../../engine/testing"

const position = () =>
  `${balls.slice(0, level.width * level.height).toString("hex")} ${player} ${pushes} ${score}`

describe("Sokoban", () => {
  test("every shipped solution wins on its last move, in par", async () => {
    holds(SHIPPED >= 60, "sixty levels")
    for (let index = 0; index < SHIPPED; index++) {
      startLevel(index)
      for (let i = 0; i < level.solutionLength; i++) {
        holds(loose && move(solutionMove(level, i)), `level ${index}, move ${i}`)
        await breathe()
      }
      same(`${loose} ${pushes}`, `0 ${level.par}`, index)
    }
  })

  test("every solution given for the added pack wins with its stated counts", async () => {
    holds(SOLUTIONS.length, "no solutions")
    for (const line of SOLUTIONS) {
      const words = line.split(" ")
      startLevel(SHIPPED + parseInt(words[0]))
      for (const letter of words[3].toLowerCase()) {
        holds(move("udlr".indexOf(letter)), words[0])
        await breathe()
      }
      same(`${loose} ${score} ${pushes}`, `0 ${words[1]} ${words[2]}`, words[0])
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
    for (let index = 0; index < SHIPPED; index += 3) {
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
