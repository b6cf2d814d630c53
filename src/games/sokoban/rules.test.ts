import { beforeEach, describe, expect, test } from "@devicescript/test"
import { Direction } from "../../engine/direction"
import { score } from "../../engine/session"
import { loose, move, Move, player, pushes, redo, startLevel, undo } from "./rules"
import { breathe } from "../../engine/testing"

/** The first level of levels/classic.xsb. */
const FIRST_LEVEL = 0
/** Brings two of its three balls to their goals, and ends left of the third goal. */
const TWO_BALLS_HOME =
  "uuullluullddrlddrruurrruuldrdlllddlluurrrrdrddluuruluurddlllrrrdlullddlluurrrrdruldddruluu"

function walk(letters: string) {
  let result = Move.Blocked
  for (const letter of letters) result = move("udlr".indexOf(letter))
  return result
}

describe("Sokoban", () => {
  beforeEach(async () => {
    await breathe()
    startLevel(FIRST_LEVEL)
  })

  test("a walk and a push are counted", () => {
    expect(walk("uuul")).toBe(Move.Pushed)
    expect(walk("r")).toBe(Move.Walked)
    expect([score, pushes].join()).toBe("5,1")
  })

  test("a wall, a ball against a wall and two balls in a row block, and record nothing", () => {
    expect(walk("r")).toBe(Move.Blocked)
    expect(undo()).toBe(false)
    expect(walk("uul")).toBe(Move.Blocked)
    expect(walk("dlu")).toBe(Move.Blocked)
    expect(score).toBe(4)
  })

  test("a ball that can reach no goal is known at once", () => {
    expect(walk("uuullll")).toBe(Move.Stuck)
  })

  test("it is won when every goal holds a ball, not when the player stands on the last", () => {
    walk(TWO_BALLS_HOME)
    expect(walk("r")).toBe(Move.Walked)
    expect(loose).toBe(1)
    expect(walk("llllluurrdullddrrrr")).toBe(Move.Caught)
    expect(loose).toBe(0)
  })

  test("redo repeats what undo took back, until a new move", () => {
    walk("uuu")
    const start = player
    walk("ll")
    expect(undo() && undo()).toBe(true)
    expect([player, score, pushes, loose].join()).toBe([start, 3, 0, 3].join())
    expect(redo()).toBe(Move.Pushed)
    move(Direction.Right)
    expect(redo()).toBe(Move.Blocked)
  })
})
