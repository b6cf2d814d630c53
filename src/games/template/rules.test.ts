import { describe, expect, test } from "@devicescript/test"
import { score, startSession } from "../../engine/session"
import { collectGem, columnOf, COLUMNS, gem, player, rowOf, secondsLeft, startGame, walk } from "./rules"

function newGame(mode: number, seed: number): void {
  startSession(mode, seed)
  startGame()
}

describe("Gems", () => {
  test("an edge stops the player", () => {
    newGame(0, 1)
    for (let i = 0; i < COLUMNS; i++) walk(-1, 0)
    for (let i = 0; i < COLUMNS; i++) walk(0, -1)
    expect(player).toBe(0)
  })

  test("a gem scores one, and the next lies elsewhere", () => {
    newGame(0, 2)
    expect(collectGem()).toBe(false)
    while (player !== gem)
      walk(Math.sign(columnOf(gem) - columnOf(player)), Math.sign(rowOf(gem) - rowOf(player)))
    expect(collectGem()).toBe(true)
    expect(score).toBe(1)
    expect(gem === player).toBe(false)
  })

  test("the second mode lasts a minute", () => {
    newGame(1, 3)
    expect(secondsLeft()).toBe(60)
  })
})
