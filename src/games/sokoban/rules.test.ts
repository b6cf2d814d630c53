// The last pack of this build holds the levels in sokoban.test.ts.
import { beforeEach, describe, expect, test } from "@devicescript/test"
import { Direction } from "../../engine/direction"
import { score } from "../../engine/session"
import { loose, move, Move, player, pushes, redo, startLevel, undo } from "./rules"
import { LEVEL_COUNT } from "../../generated/levels"
import { breathe } from "../../engine/testing"

const YARD = LEVEL_COUNT - 1

function walk(letters: string) {
  let result = Move.Blocked
  for (const letter of letters) result = move("udlr".indexOf(letter))
  return result
}

describe("Sokoban", () => {
  beforeEach(async () => {
    await breathe()
    startLevel(YARD)
  })

  test("a walk and a push are counted", () => {
    expect(walk("r")).toBe(Move.Pushed)
    expect(walk("l")).toBe(Move.Walked)
    expect([score, pushes].join()).toBe("2,1")
  })

  test("a wall, a ball against a wall and two balls in a row block, and record nothing", () => {
    expect(walk("l")).toBe(Move.Blocked)
    expect(undo()).toBe(false)
    expect(walk("urd")).toBe(Move.Blocked)
    expect(walk("ldrrrr")).toBe(Move.Blocked)
    expect(score).toBe(7)
  })

  test("a ball that can reach no goal is known at once", () => {
    expect(walk("rdru")).toBe(Move.Stuck)
  })

  test("it is won when every goal holds a ball, not when the player stands on the last", () => {
    expect(walk("rr")).toBe(Move.Caught)
    walk("dr")
    expect(loose).toBe(1)
    walk("lulldrr")
    expect(loose).toBe(0)
  })

  test("redo repeats what undo took back, until a new move", () => {
    const start = player
    walk("rr")
    expect(undo() && undo()).toBe(true)
    expect([player, score, pushes, loose].join()).toBe([start, 0, 0, 2].join())
    expect(redo()).toBe(Move.Pushed)
    move(Direction.Up)
    expect(redo()).toBe(Move.Blocked)
  })
})
