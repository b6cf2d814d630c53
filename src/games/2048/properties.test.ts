import { describe, test } from "@devicescript/test"
import { Direction, isSideways } from "../../engine/direction"
import { randomState } from "../../engine/random"
import { score, startSession } from "../../engine/session"
import { board, canMove, FREE, Mode, move, newCell, startBoard, undo, UNDO_DEPTH } from "./rules"
import { breathe, holds, roll, same } from "../../engine/testing"

let gained = 0

/** The plainest way to slide: take a line's tiles out, merge neighbours, and put them back. */
function reference(cells: Buffer, to: Direction) {
  const isFromFarEdge = to === Direction.Down || to === Direction.Right
  const result = Buffer.alloc(16)
  gained = 0
  for (let line = 0; line < 4; line++) {
    const places: number[] = []
    const tiles: number[] = []
    for (let i = 0; i < 4; i++) {
      const along = isFromFarEdge ? 3 - i : i
      places.push(isSideways(to) ? line * 4 + along : along * 4 + line)
      if (cells[places[i]] !== FREE) tiles.push(cells[places[i]])
    }
    for (let i = 0; tiles.length > 0; i++) {
      let tile = tiles.shift()
      if (tile === tiles[0]) {
        tile = tiles.shift() + 1
        gained += 1 << tile
      }
      result[places[i]] = tile
    }
  }
  return result.toString("hex")
}

async function shareOfFours(mode: number) {
  let fours = 0
  startSession(mode, 5)
  for (let i = 0; i < 4000; i++) {
    startBoard()
    if (board[newCell] === 2) fours++
    await breathe()
  }
  return fours / 4000
}

describe("2048", () => {
  test("random boards move as a naive reference does", async () => {
    for (let round = 0; round < 3000; round++) {
      startSession(0, round)
      const hasFreeCells = round % 2 === 1
      const direction = (round >> 1) % 4
      for (let i = 0; i < 16; i++) board[i] = hasFreeCells ? roll(4) : 1 + roll(9)
      const before = board.slice(0)
      let anyMove = false
      for (let to = 0; to < 4; to++) {
        if (reference(before, to) !== before.toString("hex")) anyMove = true
      }
      same(canMove(), anyMove, round)
      const wanted = reference(before, direction)
      const moved = move(direction)
      same(moved, wanted !== before.toString("hex"), round)
      if (moved) {
        holds(board[newCell] === 1 || board[newCell] === 2, "the new tile")
        board[newCell] = FREE
      }
      same(board.toString("hex"), wanted, round)
      same(score, gained, round)
      await breathe()
    }
  })

  test("undo walks back through every position, as deep as it goes", async () => {
    for (let seed = 0; seed < 20; seed++) {
      startSession(seed & 1, seed)
      startBoard()
      const positions: string[] = []
      while (positions.length < 40 && canMove()) {
        const position = `${board.toString("hex")} ${score} ${randomState}`
        if (move(roll(4))) positions.push(position)
        await breathe()
      }
      for (let i = 0; i < UNDO_DEPTH; i++) {
        holds(undo(), "undo")
        same(`${board.toString("hex")} ${score} ${randomState}`, positions.pop(), seed)
      }
      same(undo(), false, "past the history")
    }
  })

  test("a new tile is a 4 one time in ten, or half the time in Classic", async () => {
    holds(Math.abs((await shareOfFours(Mode.Standard)) - 0.1) < 0.02, "Standard")
    holds(Math.abs((await shareOfFours(Mode.Classic)) - 0.5) < 0.03, "Classic")
  })
})
