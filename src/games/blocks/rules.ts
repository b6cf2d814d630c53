// The course of a game: a piece falls and locks, full rows clear, and the next piece comes.
import { check, field, flag, loading, recordVersion } from "../../engine/fields"
import { clock, mode, score, setScore } from "../../engine/session"
import { BLOCKS, Piece } from "../../generated/pieces"
import { findFullRows, fullRows, isClearing, stepClear, syncClear } from "./clear"
import { Event, events, GAME_OVER, raise, takeEvents } from "./events"
import { addGarbage, garbageLeft } from "./garbage"
import { Mode, SPRINT_LINES, ULTRA_STEPS } from "./modes"
import {
  at,
  descend,
  fall,
  fallClassic,
  makeTurnFinal,
  place,
  room,
  shape,
  spawn,
  spinTry,
  syncMotion,
  syncPosition,
} from "./piece"
import { startQueue, syncQueue, takePiece } from "./queue"
import { Feat, lines, scoreLock, startCounts, startScoring, syncCounts, syncScoring } from "./scoring"
import { spinOf } from "./spin"
import {
  CEILING,
  emptyWell,
  floor,
  loadFirstWell,
  lowestRow,
  pieceOf,
  rowOf,
  settle,
  syncWell,
  TOP,
  width,
} from "./well"

const COLUMNS = 10
const ROWS = 20
const CLASSIC_COLUMNS = 11
const CLASSIC_ROWS = 15
const HARD_DROP_POINTS_PER_ROW = 2
/** Time waits until these have been taken, so that the view sees each of them. */
const STOPS_TIME = Event.Locked | Event.Collapsed | GAME_OVER

export let held = Piece.None
/** A piece can be swapped only once. */
export let isHoldUsed = false
/** The piece that locked last. */
export let lockedShape = 0
export let lockedAt = 0

function resetWell(): void {
  if (mode === Mode.Classic) emptyWell(CLASSIC_COLUMNS, CLASSIC_ROWS)
  else emptyWell(COLUMNS, ROWS)
}

function isGoalReached(): boolean {
  if (mode === Mode.Dig) return garbageLeft() === 0
  return mode === Mode.Sprint && lines >= SPRINT_LINES
}

export function startGame(firstLevel: number): void {
  resetWell()
  if (mode === Mode.Dig) addGarbage()
  findFullRows(CEILING, floor - 1)
  startScoring(firstLevel)
  startQueue()
  held = Piece.None
  isHoldUsed = false
  takeEvents()
  spawn(takePiece())
}

export function hold(): void {
  if (isHoldUsed) return
  const next = held === Piece.None ? takePiece() : held
  held = pieceOf(shape)
  isHoldUsed = true
  raise(Event.Held)
  spawn(next)
}

function lock(): void {
  const spin = mode === Mode.Classic ? Feat.None : spinOf(shape, at, spinTry)
  const bottom = lowestRow(shape, at)
  lockedShape = shape
  lockedAt = at
  isHoldUsed = false
  makeTurnFinal()
  settle(shape, at)
  // An empty row of the piece's box may lie in the solid rows above the well.
  const cleared = findFullRows(Math.max(rowOf(at), CEILING), bottom)
  scoreLock(cleared, spin)
  raise(Event.Locked)

  if (isGoalReached()) raise(Event.Won)
  else if (isClearing) return
  else if (bottom < TOP) raise(Event.Lost)
  else spawn(takePiece())
}

export function hardDrop(): void {
  if (room > 0) {
    setScore(score + HARD_DROP_POINTS_PER_ROW * room)
    descend(room)
  }
  raise(Event.Dropped)
  lock()
}

/** One step of time. `isSoft` is true while Down is held. */
export function stepRules(isSoft: boolean): void {
  if (mode === Mode.Ultra && clock >= ULTRA_STEPS) raise(Event.Won)
  if (events & STOPS_TIME) return
  if (isClearing) {
    stepClear()
    if (!isClearing) spawn(takePiece())
    return
  }
  const locks = mode === Mode.Classic ? fallClassic(isSoft) : fall(isSoft)
  if (locks) lock()
}

export function syncRules(): void {
  if (loading) resetWell()
  const isFirstVersion = recordVersion === 1
  let blocks = 0
  if (isFirstVersion) blocks = loadFirstWell()
  else syncWell()
  if (loading) findFullRows(CEILING, floor - 1)
  syncScoring()
  syncQueue()
  syncPosition()
  held = field(held, 3)
  isHoldUsed = flag(isHoldUsed)
  syncMotion()
  syncClear()
  if (!isFirstVersion) syncCounts()
  if (!loading) return
  takeEvents()
  // Version 1 kept no counts, but every block of every piece is still in the well or has gone in a line.
  if (isFirstVersion) startCounts(Math.idiv(blocks + (lines - fullRows.length) * width, BLOCKS))
  check(isClearing || place(shape, at))
}
