// Plays the solutions that ../sokoban.test.ts gives it for the last pack of the build.
import { test } from "@devicescript/test"
import { score } from "../../../src/engine/session"
import { breathe, holds, same } from "../../../src/engine/testing"
import { loose, move, pushes, startLevel } from "../../../src/games/sokoban/rules"
import { LEVEL_COUNT } from "../../../src/generated/levels"
import { PACK_SIZE, SOLUTIONS } from "./given"

test("every solution wins with its stated counts", async () => {
  holds(SOLUTIONS.length, "no solutions")
  for (const line of SOLUTIONS) {
    const words = line.split(" ")
    startLevel(LEVEL_COUNT - PACK_SIZE + parseInt(words[0]))
    for (const letter of words[3].toLowerCase()) {
      holds(move("udlr".indexOf(letter)), words[0])
      await breathe()
    }
    same(`${loose} ${score} ${pushes}`, `0 ${words[1]} ${words[2]}`, words[0])
  }
})
