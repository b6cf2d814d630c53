// Prints shuffles, which ../sliding.test.ts judges by methods of its own.
import { describe, test } from "@devicescript/test"
import { startSession } from "../../../src/engine/session"
import { isSolved, shuffle, side, tiles } from "../../../src/games/sliding/rules"
import { breathe, holds } from "../../../src/engine/testing"

describe("sliding puzzle", () => {
  test("no shuffle is solved", async () => {
    for (let mode = 0; mode < 3; mode++)
      for (let seed = 0; seed < 2000; seed++) {
        startSession(mode, Math.imul(seed, 0x3779b1f5))
        shuffle()
        holds(!isSolved(), seed)
        console.log("shuffle " + tiles.slice(0, side * side).toString("hex"))
        await breathe()
      }
  })
})
