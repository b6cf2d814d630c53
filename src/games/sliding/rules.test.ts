import { describe, expect, test } from "@devicescript/test"
import { Direction } from "../../engine/direction"
import { score, startSession } from "../../engine/session"
import { gap, isSolved, moveGap, shuffle, side, tiles, undo } from "./rules"

function solved(mode: number) {
  startSession(mode, 1)
  shuffle()
  for (let cell = 0; cell < side * side; cell++) tiles[cell] = cell
}

describe("sliding puzzle", () => {
  test("the modes are 3x3, 4x4 and 5x5", () => {
    for (let mode = 0; mode < 3; mode++) {
      solved(mode)
      expect(gap).toBe([8, 15, 24][mode])
    }
  })

  test("a move swaps the gap with its neighbour, and solving is noticed at once", () => {
    solved(1)
    expect(moveGap(Direction.Up)).toBe(true)
    expect([gap, tiles[11], tiles[15], isSolved()].join()).toBe("11,15,11,false")
    moveGap(Direction.Down)
    expect([score, isSolved()].join()).toBe("2,true")
  })

  test("undo takes back the last 128 moves and their count", () => {
    solved(0)
    const round = [Direction.Up, Direction.Left, Direction.Down, Direction.Right]
    for (let move = 0; move < 3; move++) moveGap(round[move])
    const order = tiles.toString("hex")
    for (let move = 3; move < 131; move++) moveGap(round[move % 4])
    for (let move = 0; move < 128; move++) expect(undo()).toBe(true)
    expect(undo()).toBe(false)
    expect(score).toBe(3)
    expect(tiles.toString("hex")).toBe(order)
  })

  test("a press against an edge is no move, and the gap does not wrap", () => {
    solved(0)
    expect(moveGap(Direction.Down) || moveGap(Direction.Right)).toBe(false)
    moveGap(Direction.Up)
    expect(moveGap(Direction.Right)).toBe(false)
    moveGap(Direction.Left)
    moveGap(Direction.Left)
    expect(moveGap(Direction.Left)).toBe(false)
    expect(score).toBe(3)
  })
})
