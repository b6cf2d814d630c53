import { describe, test } from "@devicescript/test"
import { startSession } from "../../engine/session"
import { isSolved, shuffle } from "./rules"
import { breathe, holds } from "../../engine/testing"

describe("sliding puzzle", () => {
  test("no shuffle is solved", async () => {
    for (let mode = 0; mode < 3; mode++)
      for (let seed = 0; seed < 200; seed++) {
        startSession(mode, Math.imul(seed, 0x3779b1f5))
        shuffle()
        holds(!isSolved(), seed)
        await breathe()
      }
  })
})
