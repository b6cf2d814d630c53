import { describe, expect, test } from "@devicescript/test"
import { Direction } from "../../engine/direction"
import { randomState } from "../../engine/random"
import { best, score, startSession } from "../../engine/session"
import {
  board,
  canMove,
  FREE,
  isNewWin,
  keepGoing,
  move,
  newCell,
  startBoard,
  tileBefore,
  travelOf,
  undo,
} from "./rules"

/** The cell at `place` from the edge, in the first line that runs towards `to`. */
function cell(to: Direction, place: number) {
  return [place * 4, 12 - place * 4, place, 3 - place][to]
}

function valueAt(at: number) {
  return board[at] === FREE ? 0 : 1 << board[at]
}

function setUp(exponents: number[]) {
  startSession(0, 7)
  startBoard()
  for (let i = 0; i < 16; i++) board[i] = exponents[i] || 0
}

/** Slides one line of values, given from the edge outwards, in each direction. */
function slides(line: number[], wanted: string, points: number) {
  for (let to = 0; to < 4; to++) {
    setUp([])
    for (let i = 0; i < 4; i++) board[cell(to, i)] = line[i] ? Math.round(Math.log2(line[i])) : 0
    expect(move(to)).toBe(true)
    board[newCell] = FREE
    const found: number[] = []
    for (let i = 0; i < 4; i++) found.push(valueAt(cell(to, i)))
    expect(found.join(",")).toBe(wanted)
    expect(score).toBe(points)
  }
}

function tiles() {
  let count = 0
  for (let i = 0; i < 16; i++) if (board[i] !== FREE) count++
  return count
}

describe("2048", () => {
  test("opens with two tiles", () => {
    startSession(0, 1)
    startBoard()
    expect(tiles()).toBe(2)
  })
  test("a tile merges once a move", () => slides([8, 8, 16, 0], "16,16,0,0", 16))
  test("four alike make two pairs", () => slides([2, 2, 2, 2], "4,4,0,0", 8))
  test("the pair nearest the edge merges", () => slides([4, 4, 4, 0], "8,4,0,0", 8))
  test("tiles merge across a gap", () => slides([2, 0, 0, 2], "4,0,0,0", 4))
  test("a tile between two alike keeps them apart", () => slides([0, 2, 4, 2], "2,4,2,0", 0))
  test("the biggest tile can be made", () => slides([65536, 65536, 0, 0], "131072,0,0,0", 131072))

  test("a move that changes nothing brings no tile and uses no chance", () => {
    setUp([1, 2])
    const state = randomState
    expect(move(Direction.Left)).toBe(false)
    expect(move(Direction.Up)).toBe(false)
    expect(tiles()).toBe(2)
    expect(randomState).toBe(state)
    expect(undo()).toBe(false)
  })

  test("the 2048 tile wins once", () => {
    setUp([10, 10, 0, 0, 10, 10])
    expect(isNewWin()).toBe(false)
    move(Direction.Left)
    expect(isNewWin()).toBe(true)
    keepGoing()
    expect(isNewWin()).toBe(false)
  })

  test("a full board is lost only with no merge", () => {
    setUp([1, 2, 1, 2, 2, 1, 2, 1, 1, 2, 1, 2, 2, 1, 2, 1])
    expect(canMove()).toBe(false)
    board[15] = 2
    expect(canMove()).toBe(true)
  })

  test("the view is told which tile went how far, in the move last made or undone", () => {
    setUp([3, 3])
    move(Direction.Right)
    expect(tileBefore(0)).toBe(3)
    expect(move(Direction.Down)).toBe(true)
    expect(tileBefore(3)).toBe(4)
    undo()
    undo()
    expect(tileBefore(3)).toBe(FREE)
    expect(tileBefore(1)).toBe(3)
    expect(travelOf(1)).toBe(2)
  })

  test("undo cannot re-roll, and keeps the best score", () => {
    setUp([1, 1])
    move(Direction.Right)
    const first = board.toString("hex")
    expect(undo()).toBe(true)
    expect(score).toBe(0)
    expect(best).toBe(4)
    move(Direction.Right)
    expect(board.toString("hex")).toBe(first)
  })
})
