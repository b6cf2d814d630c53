import { describe, expect, test } from "@devicescript/test"
import { score, startSession } from "../../engine/session"
import { advance, hero, lives, slimes, startGame } from "./rules"

/** Starts a game, drops the hero from a point, and lets 12 steps pass. */
function drop(x: number, y: number): void {
  startSession(0, 1)
  startGame()
  hero.x = x
  hero.y = y
  for (let i = 0; i < 12; i++) advance(0, false)
}

describe("Meadow", () => {
  test("a coin scores once, and the bricks under it hold the hero", () => {
    drop(49, 60)
    expect(score).toBe(1)
    expect(hero.y).toBe(72)
  })

  test("landing on a slime beats it, and standing in its way costs a life", () => {
    drop(185, 84)
    expect(slimes[0].isAlive).toBe(false)
    drop(185, 96)
    expect(lives).toBe(2)
  })
})
