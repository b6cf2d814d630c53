// 2048. A cell holds its tile's exponent: 1 for a 2, 11 for the 2048 tile, and 0 if it is free.
import { check, field, fields, loading } from "../../engine/fields"
import { Direction } from "../../engine/direction"
import { random, randomState, setRandomState } from "../../engine/random"
import { mode, score, setScore } from "../../engine/session"

export enum Mode {
  Standard,
  Classic,
}

export const CELLS = 16
const WINNING_TILE = 11
export const BIGGEST_TILE = 17
export const UNDO_DEPTH = 32

export const board: Buffer = Buffer.alloc(CELLS)
/** Whether the win has been announced. */
let hasWon = 0

// What the last move did, for the view: how many cells each tile of the board before it went, and, as a bit
// for each cell, where tiles merged and where anything happened at all.
export const travel: Buffer = Buffer.alloc(CELLS)
export let direction = Direction.Up
export let merged = 0
export let touched = 0
export let newCell = 0

/** The positions before each move, newest first: the cells, then the score, the random state and the move. */
const DIRECTION_AT = CELLS + 8
const POSITION_BYTES = DIRECTION_AT + 1
export const history: Buffer = Buffer.alloc(POSITION_BYTES * UNDO_DEPTH)
let undoable = 0

function addTile(): void {
  // Drawing until a free cell comes up is even, and quick enough even with one left.
  for (newCell = random(CELLS); board[newCell];) newCell = random(CELLS)
  board[newCell] = 1 + +!random(mode === Mode.Classic ? 2 : 10)
}

export function startBoard(): void {
  board.fillAt(0, CELLS, 0)
  hasWon = undoable = 0
  addTile()
  addTile()
}

/** Whether the 2048 tile is on the board for the first time. It says so only once a game. */
export function justWon(): boolean {
  if (hasWon) return false
  hasWon = +(board.indexOf(WINNING_TILE) >= 0)
  return !!hasWon
}

const before = Buffer.alloc(POSITION_BYTES)

/** Slides the tiles and adds one. If nothing can slide, nothing changes and the result is false. */
export function move(to: Direction): boolean {
  const cells = board
  before.blitAt(0, cells, 0, CELLS)
  before.setAt(CELLS, "i32", score)
  before.setAt(CELLS + 4, "i32", randomState)
  before[DIRECTION_AT] = to
  travel.fillAt(0, CELLS, 0)
  direction = to
  merged = touched = 0
  let gained = 0
  /** From a cell to the next one away from the wall. */
  const away = hex`08 00 05 03`[to] - 4
  for (let line = 0; line < 4; line++) {
    const wall = hex`00 01 02 03  0c 0d 0e 0f  00 04 08 0c  03 07 0b 0f`[to * 4 + line]
    /** The next free place, counted from the wall, and the tile before it if that may still merge. */
    let place = 0
    let open = 0
    for (let i = 0; i < 4; i++) {
      const tile = cells[wall + i * away]
      if (!tile) continue
      const merges = +(tile === open)
      place -= merges
      open = tile * (1 - merges)
      if (place < i) {
        const target = wall + place * away
        cells[wall + i * away] = 0
        cells[target] = tile + merges
        travel[wall + i * away] = i - place
        gained += (merges * 2) << tile
        merged |= merges << target
        for (let j = place; j <= i; j++) touched |= 1 << (wall + j * away)
      }
      place++
    }
  }
  if (!touched) return false
  history.rotate(-POSITION_BYTES)
  history.blitAt(0, before, 0, POSITION_BYTES)
  if (undoable < UNDO_DEPTH) undoable++
  setScore(score + gained)
  addTile()
  return true
}

/** Takes back a move with its random state, so that making it again brings the same new tile. */
export function undo(): boolean {
  if (!undoable) return false
  undoable--
  board.blitAt(0, history, 0, CELLS)
  setScore(history.getAt(CELLS, "i32"))
  setRandomState(history.getAt(CELLS + 4, "i32"))
  history.rotate(POSITION_BYTES)
  return true
}

/** Reverses `undo`. The random state makes the move come out as it did. */
export function redo(): void {
  move(history[(UNDO_DEPTH - 1) * POSITION_BYTES + DIRECTION_AT])
}

export function canMove(): boolean {
  if (board.indexOf(0) >= 0) return true
  for (let cell = 0; cell < CELLS; cell++) {
    if (board[cell] === board[cell + 4]) return true
    if (cell & 3) if (board[cell] === board[cell - 1]) return true
  }
  return false
}

export function syncBoard(): void {
  fields(board, CELLS, 5, BIGGEST_TILE)
  hasWon = field(hasWon, 1)
  if (!loading) return
  undoable = 0
  let total = 0
  for (let cell = 0; cell < CELLS; cell++) total += (1 << board[cell]) & ~1
  // No game has an empty board, or tiles enough to make one bigger than the biggest.
  check(total && total < 2 << BIGGEST_TILE)
}
