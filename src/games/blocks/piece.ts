// The falling piece: where it is, how it moves, and when it is due to lock.
import { field, loading } from "../../engine/fields"
import { mode, score, setScore } from "../../engine/session"
import { Piece, STRIDE, TURNS } from "../../generated/pieces"
import { Event, raise } from "./events"
import { kickOf, TRIES, Turn } from "./kicks"
import { Mode } from "./modes"
import { gravity, ROW } from "./scoring"
import { floor, LEFT, lowestRow, roomBelow, rowOf, TOP } from "./well"

const LOCK_STEPS = 25
const MOST_RESETS = 15
/** How many times faster a piece falls while Down is held. */
const SOFT_DROP = 20
const CLASSIC_SOFT_DROP = 10
const SPAWN_COLUMN = LEFT + 3
/** How far above the top of the well a piece spawns, outside Classic. */
const SPAWN_HEIGHT = 2

/** Its shape, and the cell of its box's top left corner. */
export let shape = 0
export let at = 0
/** Rows that it can still fall. Classic shows no ghost, so there this is 1 at most. */
export let room = 0
/** Steps since it spawned. */
export let age = 0
/** Rises with every piece. */
export let spawns = 0
/** If its last move was a turn, the try that fitted, counted from 1. Otherwise 0. */
export let spinTry = 0

/** How far it has fallen towards the next row, where a row is `ROW`. */
let fallen = 0

// The lock delay: the steps spent at rest, and the restarts that moves have spent since the deepest row so far.
let restSteps = 0
let resets = 0
let deepest = 0

// The last turn, for taking it back.
let canTakeTurnBack = false
let shapeBeforeTurn = 0
let spinTryBeforeTurn = 0
let atBeforeTurn = 0
let atAfterTurn = 0
let restStepsBeforeTurn = 0
let resetsBeforeTurn = 0
let deepestBeforeTurn = 0

/** Puts the piece somewhere if it fits there. */
export function place(newShape: number, newAt: number): boolean {
  const below = roomBelow(newShape, newAt, mode === Mode.Classic ? 1 : floor)
  if (below < 0) return false
  shape = newShape
  at = newAt
  room = below
  return true
}

export function descend(rows: number): void {
  at += rows * STRIDE
  room -= rows
  spinTry = 0
  const row = lowestRow(shape, at)
  if (row <= deepest) return
  deepest = row
  restSteps = 0
  resets = 0
}

/** Classic's pieces start in view. The I lies in the second row of its box. */
function enterClassic(piece: Piece): boolean {
  if (piece === Piece.I) return place(piece * TURNS, (TOP - 1) * STRIDE + SPAWN_COLUMN)
  return place(piece * TURNS, TOP * STRIDE + SPAWN_COLUMN + 1)
}

/** From the hidden rows a piece comes straight into view, as far as the stack lets it. */
function enterModern(piece: Piece): boolean {
  const column = piece === Piece.O ? SPAWN_COLUMN + 1 : SPAWN_COLUMN
  if (!place(piece * TURNS, (TOP - SPAWN_HEIGHT) * STRIDE + column)) return false
  const rowsToView = piece === Piece.I ? SPAWN_HEIGHT - 1 : SPAWN_HEIGHT
  descend(Math.min(room, rowsToView))
  return true
}

/** Brings in a new piece. The game is lost if there is no room for it. */
export function spawn(piece: Piece): void {
  spawns++
  age = 0
  fallen = 0
  deepest = 0
  restSteps = 0
  resets = 0
  spinTry = 0
  canTakeTurnBack = false
  const fits = mode === Mode.Classic ? enterClassic(piece) : enterModern(piece)
  if (!fits) raise(Event.Lost)
}

/** A move made at rest, or after one, restarts the lock delay, a limited number of times. */
function spendReset(wasResting: boolean): void {
  const hasRested = wasResting || resets > 0 || restSteps > 0
  if (!hasRested || resets >= MOST_RESETS) return
  resets++
  restSteps = 0
}

/** The result is whether there was room. */
export function shift(columns: number): boolean {
  const wasResting = room === 0
  if (!place(shape, at + columns)) return false
  spinTry = 0
  spendReset(wasResting)
  raise(Event.Shifted)
  return true
}

export function turn(way: Turn): void {
  const from = shape
  const turns = from % TURNS
  const to = from - turns + ((turns + way + TURNS) % TURNS)
  const wasResting = room === 0
  const tries = mode === Mode.Classic ? 1 : TRIES
  canTakeTurnBack = false
  atBeforeTurn = at
  restStepsBeforeTurn = restSteps
  resetsBeforeTurn = resets
  deepestBeforeTurn = deepest
  for (let attempt = 0; attempt < tries; attempt++) {
    const kick = kickOf(from, way, attempt)
    const lifts = kick < -STRIDE / 2
    // With its resets spent a piece is not lifted either, or it could be kept in the air for ever.
    if (lifts && resets >= MOST_RESETS) continue
    if (!place(to, at + kick)) continue
    canTakeTurnBack = true
    shapeBeforeTurn = from
    spinTryBeforeTurn = spinTry
    atAfterTurn = at
    spinTry = attempt + 1
    spendReset(wasResting || lifts)
    raise(Event.Turned)
    return
  }
}

/** Reverses the last turn of this piece, which then makes the moves made since, as far as it has room for them. */
export function takeTurnBack(): void {
  if (!canTakeTurnBack) return
  canTakeTurnBack = false
  const rows = rowOf(at) - rowOf(atAfterTurn)
  const columns = at - atAfterTurn - rows * STRIDE
  if (!place(shapeBeforeTurn, atBeforeTurn + columns)) place(shapeBeforeTurn, atBeforeTurn)
  if (spinTry > 0) spinTry = spinTryBeforeTurn
  deepest = deepestBeforeTurn
  if (resets > resetsBeforeTurn) {
    // The turn restarted the lock delay.
    resets = resetsBeforeTurn
    restSteps = Math.min(restSteps + restStepsBeforeTurn, LOCK_STEPS)
  }
  if (rows > 0 && room > 0) descend(Math.min(rows, room))
}

export function makeTurnFinal(): void {
  canTakeTurnBack = false
}

/** One step of Classic's gravity. The result is whether the piece locks, which it does when it cannot fall. */
export function fallClassic(isSoft: boolean): boolean {
  age++
  fallen += isSoft ? gravity * CLASSIC_SOFT_DROP : gravity
  if (fallen < ROW) return false
  fallen -= ROW
  return !place(shape, at + STRIDE)
}

/** One step of gravity, or of the lock delay. The result is whether the piece locks. */
export function fall(isSoft: boolean): boolean {
  age++
  if (room === 0) {
    fallen = 0
    restSteps++
    return restSteps >= LOCK_STEPS
  }
  fallen += isSoft ? gravity * SOFT_DROP : gravity
  if (fallen < ROW) return false
  const rows = Math.min(Math.idiv(fallen, ROW), room)
  fallen %= ROW
  if (isSoft) setScore(score + rows)
  descend(rows)
  return false
}

export function syncPosition(): void {
  shape = field(shape, 5, Piece.None * TURNS - 1)
  at = field(at, 9, floor * STRIDE)
}

export function syncMotion(): void {
  fallen = field(fallen, 16)
  restSteps = field(restSteps, 5, LOCK_STEPS)
  resets = field(resets, 4)
  deepest = field(deepest, 5)
  spinTry = field(spinTry, 3, TRIES)
  if (!loading) return
  canTakeTurnBack = false
  // A loaded piece is no new one, so it may be dropped at once.
  age = LOCK_STEPS
}
