import { describe, test } from "@devicescript/test"
import { Key } from "../../engine/input"
import { startSession } from "../../engine/session"
import { Piece, SHAPES, STRIDE } from "../../generated/pieces"
import { fullRows, isClearing } from "./clear"
import { Event, GAME_OVER } from "./events"
import { Turn } from "./kicks"
import { Mode } from "./modes"
import { at, room, shape, shift, spawns, turn } from "./piece"
import { startQueue, takePiece } from "./queue"
import { startGame } from "./rules"
import { lines, scoreLock } from "./scoring"
import { CEILING, FIRST_BLOCK, floor, FREE, LEFT, well, width } from "./well"
import { begin, column, row, steps } from "./test-helpers"
import { breathe, holds, roll, same } from "../../engine/testing"
import { CELLS, I_KICKS, OTHER_KICKS } from "./test-srs"

function offsets(piece: number, turned: number) {
  const marks = CELLS[piece][turned]
  const size = marks.indexOf("/") + 1
  const found: number[] = []
  for (let i = 0; i < marks.length; i++)
    if (marks[i] === "#") found.push(Math.idiv(i, size) * STRIDE + (i % size))
  return found
}

function fits(cells: number[], place: number) {
  for (const offset of cells) if (well[place + offset]) return false
  return true
}

function blockCount() {
  let count = 0
  for (let y = CEILING; y < floor; y++)
    for (let x = 0; x < width; x++) if (well[y * STRIDE + LEFT + x]) count++
  return count
}

describe("falling blocks", () => {
  test("shapes and spawn columns are the published ones", async () => {
    for (let i = 0; i < 28; i++)
      same(
        SHAPES.slice(i * 4, i * 4 + 4).toString("hex"),
        Buffer.from(offsets(i >> 2, i & 3)).toString("hex"),
        i,
      )
    for (let piece = 0; piece < 7; piece++) {
      begin(Mode.Marathon, 1, piece, [])
      same(column(), piece === Piece.O ? 4 : 3, piece)
      await breathe()
    }
  })

  test("every kick of every turn is taken when it is the first that fits, and none when none does", async () => {
    let taken = 0
    for (let piece = 0; piece < 7; piece++)
      for (let index = 0; index < 8 && piece !== Piece.O; index++)
        for (let only = 0; only <= 5; only++) {
          const from = index >> 1
          const to = (from + (index & 1 ? 3 : 1)) & 3
          const kicks = (piece ? OTHER_KICKS : I_KICKS)[index]
          begin(Mode.Marathon, 1, piece, [])
          steps(20, Key.Down)
          for (let i = 0; i < from; i++) turn(Turn.Clockwise)
          // Solid everywhere but under the piece and where this one try would put it.
          const start = at
          const target = offsets(piece, to)
          for (let y = CEILING; y < floor; y++) well.fillAt(y * STRIDE + LEFT, width, 1)
          for (const offset of offsets(piece, from)) well[start + offset] = 0
          if (only < 5)
            for (const offset of target)
              well[start + kicks[only * 2] - kicks[only * 2 + 1] * STRIDE + offset] = 0
          let first = 0
          while (first < 5 && !fits(target, start + kicks[first * 2] - kicks[first * 2 + 1] * STRIDE)) first++
          if (first === only && only < 5) taken++
          turn(index & 1 ? -1 : 1)
          same(shape & 3, first < 5 ? to : from, `turn ${piece} ${index} ${only}`)
          same(
            at,
            first < 5 ? start + kicks[first * 2] - kicks[first * 2 + 1] * STRIDE : start,
            `kick ${piece} ${index} ${only}`,
          )
          await breathe()
        }
    // Of the 240, the T has four that an earlier try always covers.
    same(taken, 236, "kicks reached")
  })

  test("every seven pieces are one of each, and Classic's are not", async () => {
    let whole = 0
    for (let mode = 0; mode <= 2; mode += 2)
      for (let seed = 0; seed < 100; seed++) {
        startSession(mode, seed)
        startQueue()
        for (let bag = 0; bag < 5; bag++) {
          let seen = 0
          for (let i = 0; i < 7; i++) seen |= 1 << takePiece()
          if (mode === Mode.Marathon) same(seen, 127, seed)
          else if (seen === 127) whole++
        }
        await breathe()
      }
    holds(whole < 15, "Classic draws at random")
  })

  test("gravity follows the formula at every level, and stops rising at 15", async () => {
    for (let level = 1; level <= 16; level++) {
      begin(Mode.Marathon, Math.min(level, 15), Piece.O, [])
      for (let i = 0; i < 10 && level > 15; i++) scoreLock(4, 0)
      const rows = room
      let count = 0
      for (; room; count++) {
        steps(1)
        await breathe()
      }
      const faster = Math.min(level, 15) - 1
      holds(
        Math.abs(count - (rows * (0.8 - 0.007 * faster) ** faster) / 0.02) <= 1,
        `level ${level}: ${count} steps`,
      )
    }
  })

  test("no sliding or spinning keeps a piece alive", async () => {
    for (let round = 0; round < 42; round++) {
      begin(Mode.Marathon, 1, round % 7, ["#..#....##", "##.##..###", "##.###.###"])
      while (room > 1) steps(1, Key.Down, 0)
      const piece = spawns
      for (let count = 0; spawns === piece && !isClearing; count++) {
        // At worst, 5 rows of 1 s each, and on each 15 resets of 500 ms.
        holds(count < 5 * (50 + 16 * 25), `round ${round}`)
        if (round < 14) turn(round < 7 ? 1 : -1)
        else if (round < 21) shift(count & 1 ? 1 : -1)
        else if (!roll(8)) turn(roll(2) * 2 - 1)
        else if (!roll(7)) shift(roll(2) * 2 - 1)
        steps(1)
        await breathe()
      }
    }
  })

  test("random play never overlaps, loses or invents a block", async () => {
    let cleared = 0
    for (let seed = 0; seed < 45; seed++) {
      startSession(seed % 3, seed)
      startGame(1 + (seed % 15))
      // Rows with only their middle open, so that careless play clears some.
      for (let y = floor - 8; y < floor; y++)
        for (let x = 0; x < width; x++) well[y * STRIDE + LEFT + x] = x < 4 || x > 5 ? FIRST_BLOCK : FREE
      shift(0)
      let blocks = blockCount()
      for (let count = 0; count < 3000; count++) {
        const events = steps(1, roll(2) * Key.Down + (roll(5) ? 0 : 1 << roll(6)))
        if (events & GAME_OVER) break
        if (events & Event.Locked) blocks += 4
        if (events & Event.Collapsed) blocks -= width * fullRows.length
        if (events & (Event.Locked | Event.Collapsed)) same(blockCount(), blocks, `seed ${seed}`)
        if (!isClearing) holds(fits(offsets(shape >> 2, shape & 3), at) && row() < floor, `seed ${seed}`)
        await breathe()
      }
      cleared += lines
    }
    holds(cleared > 20, `only ${cleared} lines were cleared`)
  })
})
