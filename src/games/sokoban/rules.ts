// Walking, pushing, undo and redo. The session's score counts the moves.
import { Image } from "@devicescript/graphics"
import { Direction, offsetOf } from "../../engine/direction"
import { check, field, loading } from "../../engine/fields"
import { score, setScore } from "../../engine/session"
import {
  GROUND_DEAD,
  GROUND_FIRST_GOAL,
  GROUND_OUTSIDE,
  GROUND_WALL,
  MOST_CELLS,
} from "../../generated/levels"
import { readBalls, writeBalls } from "./ball-fields"
import { frozenBy, isFrozen, limitSearch, watchBalls } from "./frozen"
import {
  clearHistory,
  DIRECTION_MASK,
  lastEntry,
  NO_ENTRY,
  PUSHED,
  remember,
  stepBack,
  stepForward,
  syncHistory,
} from "./history"
import { findLevel, forEachBall, Level, levelTotal, NO_LEVEL, readLevel, tagOf } from "./level"

/** What a move did. */
export enum Move {
  Blocked,
  Walked,
  Pushed,
  /** It pushed a ball onto a goal. */
  Caught,
  /** It pushed a ball to where it can reach no goal, or froze one that is not on a goal. */
  Stuck,
}

export let level: Level
/** A cell's ground code is `groundAt(0, cell)`. */
export let groundAt: Image["get"]
/** How many balls each cell holds: 0 or 1. */
export const balls: Buffer = Buffer.alloc(MOST_CELLS)
export let player = 0
export let facing = Direction.Down
export let pushes = 0
/** Balls that are not on goals. */
export let loose = 0
/** The balls off their goals that the last push froze, and those that it freed. Its undoing counts as a push. */
export let frozen: number[]
export let freed: number[]
/** Enough for a group of about twenty balls that freeze at once. */
const SEARCH_STEPS = 300

/** Opens a level with no balls in it. */
function useLevel(index: number): void {
  level = readLevel(index)
  groundAt = level.ground.get
  watchBalls(balls, groundAt, level.height)
  balls.fillAt(0, MOST_CELLS, 0)
  facing = Direction.Down
  loose = 0
}

function isLoose(cell: number): boolean {
  return groundAt(0, cell) < GROUND_FIRST_GOAL
}

function addBall(cell: number): void {
  balls[cell] = 1
  if (isLoose(cell)) loose++
}

function looseFrozenBy(cell: number): number[] {
  const cells: number[] = []
  if (!isFrozen(cell)) return cells
  // With `filter` in the image, every array's `length` would take longer to look up.
  for (const member of frozenBy(cell)) if (isLoose(member)) cells.push(member)
  return cells
}

function moveBall(from: number, to: number): void {
  limitSearch(SEARCH_STEPS)
  freed = looseFrozenBy(from)
  balls[from] = 0
  if (isLoose(from)) loose--
  addBall(to)
  frozen = looseFrozenBy(to)
}

/** Puts everything where the level starts. The history is left as it is. */
export function setUpLevel(index: number): void {
  useLevel(index)
  forEachBall(level, addBall)
  player = level.start
  pushes = 0
  setScore(0)
}

export function startLevel(index: number): void {
  setUpLevel(index)
  clearHistory()
}

/** From a cell to its neighbour. */
export function stride(direction: Direction): number {
  return offsetOf(direction, level.height, 1)
}

function isFree(cell: number): boolean {
  const ground = groundAt(0, cell)
  return ground !== GROUND_OUTSIDE && ground !== GROUND_WALL && balls[cell] === 0
}

function push(from: number, to: number): Move {
  moveBall(from, to)
  pushes++
  const ground = groundAt(0, to)
  if (ground === GROUND_DEAD || frozen.length > 0) return Move.Stuck
  return ground >= GROUND_FIRST_GOAL ? Move.Caught : Move.Pushed
}

/** A move that leaves no trace in the history. */
export function walk(direction: Direction): Move {
  const step = stride(direction)
  const next = player + step
  const beyond = next + step
  const isPush = balls[next] === 1
  if (!isFree(isPush ? beyond : next)) return Move.Blocked
  facing = direction
  player = next
  setScore(score + 1)
  return isPush ? push(next, beyond) : Move.Walked
}

export function move(direction: Direction): Move {
  const result = walk(direction)
  if (result !== Move.Blocked) remember(result === Move.Walked ? direction : direction | PUSHED)
  return result
}

export function redo(): Move {
  const entry = stepForward()
  return entry === NO_ENTRY ? Move.Blocked : walk(entry & DIRECTION_MASK)
}

export function undo(): boolean {
  const entry = lastEntry()
  if (entry === NO_ENTRY) return false
  const direction = entry & DIRECTION_MASK
  const wasPush = (entry & PUSHED) !== 0
  const step = stride(direction)
  const ahead = player + step
  const behind = player - step
  // Only a history that came from a forged save can disagree with the position.
  if (!isFree(behind) || (wasPush && balls[ahead] !== 1)) return false
  stepBack()
  if (wasPush) {
    moveBall(ahead, player)
    pushes--
  }
  facing = direction
  player = behind
  setScore(score - 1)
  return true
}

/** A tag is too wide for one field, so it is saved in two halves. */
const HALF_TAG_BITS = 14
const HALF_TAG_MASK = (1 << HALF_TAG_BITS) - 1
const PUSHES_BITS = 20
const MOST_SAVED_PUSHES = (1 << PUSHES_BITS) - 1
/** A save keeps the last moves too, if the balls leave room for them. */
const MOST_SAVED_MOVES = 192
const MOST_BALLS_WITH_MOVES = 60

function syncLevel(): void {
  const index = field(loading ? 0 : level.index, 10)
  const ownTag = loading ? 0 : level.tag
  const lowHalf = field(ownTag & HALF_TAG_MASK, HALF_TAG_BITS)
  const highHalf = field(ownTag >> HALF_TAG_BITS, HALF_TAG_BITS)
  if (!loading) return
  const tag = (highHalf << HALF_TAG_BITS) | lowHalf
  // Packs may have come or gone since the save.
  const isInPlace = index < levelTotal && tagOf(index) === tag
  const found = isInPlace ? index : findLevel(tag)
  check(found !== NO_LEVEL)
  useLevel(found)
}

export function syncPosition(): void {
  syncLevel()
  player = field(player, 12)
  facing = field(facing, 2)
  pushes = field(Math.min(pushes, MOST_SAVED_PUSHES), PUSHES_BITS)
  if (loading) {
    loose = readBalls(level, balls)
    check(isFree(player) && loose > 0)
  } else {
    writeBalls(level, balls)
  }
}

export function syncRules(): void {
  const indexBefore = level?.index
  const playerBefore = player
  const pushesBefore = pushes
  syncPosition()
  const isInMemory = level.index === indexBefore && player === playerBefore && pushes === pushesBefore
  const room = level.ballCount > MOST_BALLS_WITH_MOVES ? 0 : MOST_SAVED_MOVES
  syncHistory(Math.min(room, score), isInMemory)
}
