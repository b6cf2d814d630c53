// 2048. A cell holds its tile's exponent: 1 for a 2, 11 for the 2048 tile, and 0 if it is free.
import { Direction, offsetOf } from "../../engine/direction"
import { check, field, fields, flag, loading, rawBytes, recordVersion } from "../../engine/fields"
import { random, randomState, setRandomState } from "../../engine/random"
import { mode, score, setScore } from "../../engine/session"

export enum Mode {
  Standard,
  Classic,
}

export const SAVE_VERSION = 2
/** That of releases 1.0.0 and 1.1.0, which saved no history. */
export const OLD_SAVE_VERSION = 1

export const SIDE = 4
export const CELLS = SIDE * SIDE
export const FREE = 0
export const TWO = 1
const FOUR = 2
const WINNING_TILE = 11
const BIGGEST_TILE = 17
export const UNDO_DEPTH = 32

/** A new tile is a 4 one time in so many. */
const STANDARD_FOUR_ODDS = 10
const CLASSIC_FOUR_ODDS = 2

/** For each `Direction`, all the cells, starting with the four on the edge that the tiles slide towards. */
const QUEUES = hex`
  00 01 02 03  04 05 06 07  08 09 0a 0b  0c 0d 0e 0f
  0c 0d 0e 0f  08 09 0a 0b  04 05 06 07  00 01 02 03
  00 04 08 0c  01 05 09 0d  02 06 0a 0e  03 07 0b 0f
  03 07 0b 0f  02 06 0a 0e  01 05 09 0d  00 04 08 0c
`

export const board: Buffer = Buffer.alloc(CELLS)
/** Whether the player has won and chosen to keep going. */
export let hasWon = false

// The move that was last made or undone, for the view.
export let direction = Direction.Up
export let newCell = 0
export let hasMerged = false
/** What `travelOf` gives, in two bits for each cell. */
let travels = 0
const TRAVEL_BITS = 2
const TRAVEL_MASK = 3

// A position is the cells, the score and the random state, and then the move that was made from it.
const SCORE_AT = CELLS
const RANDOM_STATE_AT = SCORE_AT + 4
const TRAVELS_AT = RANDOM_STATE_AT + 4
const DIRECTION_AT = TRAVELS_AT + 4
const NEW_CELL_AT = DIRECTION_AT + 1
const POSITION_BYTES = NEW_CELL_AT + 1
/** The position that the move last made or undone started from. */
const before = Buffer.alloc(POSITION_BYTES)
/** The positions before each move, newest first. */
const history = Buffer.alloc(POSITION_BYTES * UNDO_DEPTH)
let undoable = 0

/** The cell at a place in the queue of the move, in which those in front come first. */
export function queued(place: number): number {
  return QUEUES[direction * CELLS + place]
}

/** The tile that stood in `cell` before the move. */
export function tileBefore(cell: number): number {
  return before[cell]
}

/** How many cells the tile went that stood in `cell` before the move. */
export function travelOf(cell: number): number {
  return (travels >> (cell * TRAVEL_BITS)) & TRAVEL_MASK
}

function addTile(): void {
  // Drawing until a free cell comes up is even, and quick enough even with one left.
  newCell = random(CELLS)
  while (board[newCell] !== FREE) newCell = random(CELLS)
  const odds = mode === Mode.Classic ? CLASSIC_FOUR_ODDS : STANDARD_FOUR_ODDS
  const isFour = random(odds) === 0
  board[newCell] = isFour ? FOUR : TWO
}

export function startBoard(): void {
  board.fillAt(0, CELLS, FREE)
  hasWon = false
  undoable = 0
  addTile()
  addTile()
}

/** Whether the 2048 tile is on the board, and the player has yet to say whether to keep going. */
export function isNewWin(): boolean {
  return !hasWon && board.indexOf(WINNING_TILE) >= 0
}

/** The value of the biggest tile on the board. */
export function biggestValue(): number {
  let tile = BIGGEST_TILE
  while (board.indexOf(tile) < 0) tile--
  return 1 << tile
}

/** Whether the game may be ended as a win. Undo can take the winning tile away again. */
export function canEnd(): boolean {
  return hasWon && biggestValue() >= 1 << WINNING_TILE
}

export function keepGoing(): void {
  hasWon = true
}

/** Slides the line whose cells run from `edge` in steps of `away`, and returns the points that its merges score. */
function slideLine(edge: number, away: number): number {
  let points = 0
  /** The next free place, counted from the edge. */
  let place = 0
  /** The tile before that place, if it may still merge. */
  let mergeable = FREE
  for (let i = 0; i < SIDE; i++) {
    const cell = edge + i * away
    let tile = board[cell]
    if (tile === FREE) continue
    if (tile === mergeable) {
      place--
      tile++
      points += 1 << tile
      mergeable = FREE
    } else {
      mergeable = tile
    }
    if (place < i) {
      board[cell] = FREE
      board[edge + place * away] = tile
      travels |= (i - place) << (cell * TRAVEL_BITS)
    }
    place++
  }
  return points
}

/** Adds the position that `move` started from to the history. A full history loses its oldest. */
function remember(): void {
  before.setAt(TRAVELS_AT, "i32", travels)
  before[DIRECTION_AT] = direction
  before[NEW_CELL_AT] = newCell
  history.rotate(-POSITION_BYTES)
  history.blitAt(0, before, 0, POSITION_BYTES)
  if (undoable < UNDO_DEPTH) undoable++
}

/** Slides the tiles and adds one. If nothing can slide, nothing changes and the result is false. */
export function move(to: Direction): boolean {
  before.blitAt(0, board, 0, CELLS)
  before.setAt(SCORE_AT, "i32", score)
  before.setAt(RANDOM_STATE_AT, "i32", randomState)
  direction = to
  travels = 0
  const away = -offsetOf(to, 1, SIDE)
  let points = 0
  for (let line = 0; line < SIDE; line++) points += slideLine(queued(line), away)
  if (travels === 0) return false
  hasMerged = points > 0
  setScore(score + points)
  addTile()
  remember()
  return true
}

/** Takes back a move with its random state, so that making it again brings the same new tile. */
export function undo(): boolean {
  if (undoable === 0) return false
  undoable--
  before.blitAt(0, history, 0, POSITION_BYTES)
  board.blitAt(0, before, 0, CELLS)
  setScore(before.getAt(SCORE_AT, "i32"))
  setRandomState(before.getAt(RANDOM_STATE_AT, "i32"))
  travels = before.getAt(TRAVELS_AT, "i32")
  direction = before[DIRECTION_AT]
  newCell = before[NEW_CELL_AT]
  history.rotate(POSITION_BYTES)
  return true
}

export function canMove(): boolean {
  if (board.indexOf(FREE) >= 0) return true
  for (let cell = 0; cell < CELLS; cell++) {
    const tile = board[cell]
    const matchesAbove = cell >= SIDE && tile === board[cell - SIDE]
    const matchesLeft = tile === board[cell - 1] && cell % SIDE > 0
    if (matchesAbove || matchesLeft) return true
  }
  return false
}

/** No game has an empty board, or tiles enough to make one bigger than the biggest. */
function isPossible(): boolean {
  let total = 0
  for (let cell = 0; cell < CELLS; cell++) {
    if (board[cell] !== FREE) total += 1 << board[cell]
  }
  return total > 0 && total < 1 << (BIGGEST_TILE + 1)
}

/** The history is too long for a record. So that holds its oldest position and the moves since, which loading replays. */
function syncHistory(): void {
  const count = field(undoable, 8, UNDO_DEPTH)
  if (count === 0) return
  rawBytes(history, TRAVELS_AT, loading ? 0 : (count - 1) * POSITION_BYTES)
  if (loading) {
    undoable = 1
    undo()
  }
  for (let age = count - 1; age >= 0; age--) {
    const to = field(history[age * POSITION_BYTES + DIRECTION_AT], 2)
    if (loading) check(move(to))
  }
}

export function syncBoard(): void {
  fields(board, CELLS, 5, BIGGEST_TILE)
  hasWon = flag(hasWon)
  if (loading) undoable = 0
  if (recordVersion !== OLD_SAVE_VERSION) syncHistory()
  if (loading) check(isPossible())
}
