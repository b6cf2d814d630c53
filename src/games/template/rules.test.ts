import { describe, expect, test } from "@devicescript/test"
import { score, startSession } from "../../engine/session"
import { COLUMNS, gem, player, start, walk } from "./rules"

describe("the template game", () => {
  test("an edge stops the player", () => {
    startSession(0, 1)
    start()
    for (let i = 0; i < COLUMNS; i++) walk(-1, 0)
    for (let i = 0; i < COLUMNS; i++) walk(0, -1)
    expect(player).toBe(0)
  })

  test("a gem scores one, and the next lies elsewhere", () => {
    startSession(0, 2)
    start()
    expect(
      walk((gem % COLUMNS) - (player % COLUMNS), Math.idiv(gem, COLUMNS) - Math.idiv(player, COLUMNS)),
    ).toBe(true)
    expect(score).toBe(1)
    expect(gem === player).toBe(false)
  })
})
