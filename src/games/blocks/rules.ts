// The life of a falling piece: spawn, move, turn, hold, lock and clear.
import { check, field, loading } from "../../engine/fields"
import { mode, score, setScore } from "../../engine/session"
import { KICKS, NO_KICK, TRIES } from "./kicks"
import { startQueue, syncQueue, takePiece } from "./queue"
import {
  Feat,
  gravity,
  lines,
  Mode,
  ROW,
  scoreLock,
  SPRINT_LINES,
  startScoring,
  syncScoring,
} from "./scoring"
import {
  CEILING,
  emptyWell,
  floor,
  isFull,
  LEFT,
  lowestRow,
  Piece,
  removeRow,
  roomBelow,
  settle,
  STRIDE,
  TOP,
  well,
  width,
} from "./well"

/** What has happened since `takeEvents`, as bits. */
export enum Event {
  Shifted = 1,
  Turned = 2,
  Held = 4,
  Dropped = 8,
  Locked = 16,
  /** The row `removedRow` is gone. */
  Collapsed = 32,
  Won = 64,
  Lost = 128,
}

const LOCK_STEPS = 25
const MOST_RESETS = 15
/** Full rows flash for this long, and then go, one a step. */
const FLASH_STEPS = 9
const SOFT_DROP = 20
const CLASSIC_SOFT_DROP = 10

/** The falling piece x 4 + its turn, and the cell of its box's top left corner. */
export let shape = 0
export let at = 0
/** Rows that it can still fall. */
export let room = 0
/** Steps since it came. */
export let age = 0
/** Rises with every piece that comes. */
export let spawns = 0
export let held = Piece.None
export let holdUsed = 0
/** A bit for each full row. While there are any, no piece is falling. */
export let fullRows = 0
export let flashSteps = 0
export let lockedShape = 0
export let lockedAt = 0
export let removedRow = 0

let events = 0
let fallen = 0
let restSteps = 0
let resets = 0
let deepest = 0
/** If its last move was a turn, which try fitted, from 1. */
let spinTry = 0
/** What the last turn added to `shape` and to `at`. */
let turnChange = 0
let turnKick = 0
let spinTryBefore = 0

export function takeEvents(): number {
  const taken = events
  events = 0
  return taken
}

/** Puts the piece somewhere if it fits there. */
function place(newShape: number, newAt: number): boolean {
  // Classic shows no ghost, so it need only know whether the piece rests.
  const below = roomBelow(newShape, newAt, mode === Mode.Classic ? 1 : 99)
  if (below < 0) return false
  shape = newShape
  at = newAt
  room = below
  return true
}

function descend(rows: number): void {
  at += rows * STRIDE
  room -= rows
  spinTry = 0
  const row = lowestRow(shape, at)
  if (row > deepest) {
    deepest = row
    restSteps = resets = 0
  }
}

function spawn(piece: Piece): void {
  spawns++
  age = fallen = deepest = restSteps = resets = spinTry = turnChange = 0
  const column = LEFT + 3 + +(piece === Piece.O) + +(mode === Mode.Classic && piece > Piece.O)
  const row = mode === Mode.Classic ? TOP - +(piece === Piece.I) : TOP - 2
  if (!place(piece * 4, row * STRIDE + column)) events |= Event.Lost
  // From the hidden rows it comes straight into view, as far as the stack lets it.
  else if (mode !== Mode.Classic) descend(Math.min(room, 2 - +(piece === Piece.I)))
}

function resetWell(): void {
  if (mode === Mode.Classic) emptyWell(11, 15)
  else emptyWell(10, 20)
}

export function startGame(firstLevel: number): void {
  resetWell()
  startScoring(firstLevel)
  startQueue()
  held = Piece.None
  holdUsed = fullRows = events = 0
  spawn(takePiece())
}

/** A move made at rest, or after one, restarts the lock delay, a limited number of times. */
function spendReset(wasResting: boolean): void {
  if (+wasResting | resets | restSteps)
    if (resets < MOST_RESETS) {
      resets++
      restSteps = 0
    }
}

export function shift(columns: number): void {
  const wasResting = !room
  if (!place(shape, at + columns)) return
  spinTry = 0
  spendReset(wasResting)
  events |= Event.Shifted
}

/** `way` is 1 for clockwise and -1 for anticlockwise. */
export function turn(way: number): void {
  const from = shape
  const to = (from & ~3) | ((from + way) & 3)
  const first = ((+(from < 4) * 4 + (from & 3)) * 2 + +(way < 0)) * TRIES
  const wasResting = !room
  turnChange = 0
  for (let i = 0; i < (mode === Mode.Classic ? 1 : TRIES); i++) {
    const kick = KICKS[first + i] - NO_KICK
    const lifts = kick < -STRIDE / 2
    // With its resets spent a piece is not lifted either, or it could be kept in the air for ever.
    if (lifts) if (resets >= MOST_RESETS) continue
    if (place(to, at + kick)) {
      turnChange = to - from
      turnKick = kick
      spinTryBefore = spinTry
      spinTry = i + 1
      spendReset(wasResting || lifts)
      events |= Event.Turned
      return
    }
  }
}

/** Reverses the last turn of this piece. What it has fallen since stays fallen, and a spent reset stays spent. */
export function takeTurnBack(): void {
  if (turnChange) if (place(shape - turnChange, at - turnKick)) if (spinTry) spinTry = spinTryBefore
  turnChange = 0
}

export function hold(): void {
  if (holdUsed) return
  const next = held === Piece.None ? takePiece() : held
  held = shape >> 2
  holdUsed = 1
  events |= Event.Held
  spawn(next)
}

/** The three-corner rule. It is a full spin if both corners beside the T's point are filled, or on the last try. */
function spinOf(): Feat {
  if (!spinTry || shape >> 2 !== Piece.T || mode === Mode.Classic) return Feat.None
  // Clockwise from the top left, so that the two beside the point are those at its turn and after it.
  let filled = 0
  let front = 0
  for (let i = 0; i < 4; i++)
    if (well[at + hex`00 02 22 20`[(shape + i) & 3]]) {
      filled++
      front += +(i < 2)
    }
  if (filled < 3) return Feat.None
  return front === 2 || spinTry === TRIES ? Feat.Spin : Feat.MiniSpin
}

function lock(): void {
  const spin = spinOf()
  lockedShape = shape
  lockedAt = at
  fullRows = settle(shape, at)
  let cleared = 0
  for (let rows = fullRows; rows; rows &= rows - 1) cleared++
  scoreLock(cleared, spin)
  events |= Event.Locked
  holdUsed = flashSteps = turnChange = 0
  if (mode === Mode.Sprint && lines >= SPRINT_LINES) events |= Event.Won
  else if (lowestRow(shape, at) < TOP && !cleared) events |= Event.Lost
  else if (!cleared) spawn(takePiece())
}

export function hardDrop(): void {
  if (room) {
    setScore(score + 2 * room)
    descend(room)
  }
  events |= Event.Dropped
  lock()
}

function stepClear(): void {
  if (flashSteps < FLASH_STEPS) {
    flashSteps++
    return
  }
  // From the top down, so that the full rows still to go keep their places.
  for (removedRow = CEILING; !((fullRows >> removedRow) & 1);) removedRow++
  fullRows ^= 1 << removedRow
  removeRow(removedRow)
  events |= Event.Collapsed
  if (!fullRows) spawn(takePiece())
}

function stepClassic(soft: number): void {
  fallen += soft ? gravity * CLASSIC_SOFT_DROP : gravity
  if (fallen < ROW) return
  fallen -= ROW
  if (!place(shape, at + STRIDE)) lock()
}

/** One step of time. `soft` is set while Down is held. */
export function stepRules(soft: number): void {
  if (events >= Event.Locked) return
  if (fullRows) return stepClear()
  age++
  if (mode === Mode.Classic) return stepClassic(soft)
  if (!room) {
    fallen = 0
    if (++restSteps >= LOCK_STEPS) lock()
    return
  }
  fallen += soft ? gravity * SOFT_DROP : gravity
  if (fallen < ROW) return
  const rows = Math.min(fallen >> 16, room)
  fallen &= ROW - 1
  if (soft) setScore(score + rows)
  descend(rows)
}

function syncWell(): void {
  if (loading) resetWell()
  fullRows = 0
  for (let row = CEILING; row < floor; row++) {
    const start = row * STRIDE + LEFT
    // Three cells to a field: a field costs a call, and a pause should not be felt.
    for (let cell = start; cell < start + width; cell += 3) {
      const count = Math.min(3, start + width - cell)
      const word = well.getAt(cell, "i32")
      const blocks = field((word & 7) | ((word >> 5) & 0o70) | ((word >> 10) & 0o700), count * 3)
      const spread = (blocks & 7) | ((blocks & 0o70) << 5) | ((blocks & 0o700) << 10)
      well.setAt(cell, "i32", word | spread)
    }
    fullRows |= +isFull(row) << row
  }
}

export function syncRules(): void {
  syncWell()
  syncScoring()
  syncQueue()
  shape = field(shape, 5, Piece.None * 4 - 1)
  at = field(at, 9, floor * STRIDE)
  held = field(held, 3)
  holdUsed = field(holdUsed, 1)
  fallen = field(fallen, 16)
  restSteps = field(restSteps, 5, LOCK_STEPS)
  resets = field(resets, 4)
  deepest = field(deepest, 5)
  spinTry = field(spinTry, 3, TRIES)
  flashSteps = field(flashSteps, 4, FLASH_STEPS)
  if (!loading) return
  events = turnChange = 0
  age = LOCK_STEPS
  check(fullRows || place(shape, at))
}
