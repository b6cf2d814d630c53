// Walking, pushing, undo and redo. The session's score counts the moves.
import { Image } from "@devicescript/graphics"
import { check, field, loading } from "../../engine/fields"
import { Direction } from "../../engine/direction"
import { score, setScore } from "../../engine/session"
import { LEVEL_COUNT } from "../../generated/levels"
import { ballAt, findLevel, Ground, Level, readLevel, tagOf } from "./level"

/** What a move did, the more notable the higher. */
export enum Move {
  Blocked,
  Walked,
  Pushed,
  Caught,
  Stuck,
}

const MOST_CELLS = 50 * 50
export const UNDO_DEPTH = 3000
const PUSHED = 4

export let level: Level
export let groundAt: Image["get"]
/** 1 where there is a ball. */
export const balls: Buffer = Buffer.alloc(MOST_CELLS)
export let player = 0
export let facing = Direction.Down
export let pushes = 0
/** Balls that are not on goals. */
export let loose = 0

/** A direction for each move, plus `PUSHED`. Those from `made` up to `known` can be redone. */
const history = Buffer.alloc(UNDO_DEPTH)
let made = 0
let known = 0

function useLevel(index: number): void {
  level = readLevel(index)
  groundAt = level.ground.get
  balls.fillAt(0, MOST_CELLS, 0)
  facing = Direction.Down
  loose = 0
}

/** Adds a ball to a cell with 1, or takes it with -1. */
function changeBall(cell: number, change: number): void {
  balls[cell] += change
  if (groundAt(0, cell) < Ground.Goal) loose += change
}

/** Puts everything where the level starts. The history is left as it is. */
export function setUpLevel(index: number): void {
  useLevel(index)
  for (let i = level.ballCount; i--;) changeBall(ballAt(level, i), 1)
  player = level.start
  pushes = 0
  setScore(0)
}

export function startLevel(index: number): void {
  setUpLevel(index)
  made = known = 0
}

/** From a cell to its neighbour. */
export function stride(direction: Direction): number {
  return ((direction & 1) * 2 - 1) * (direction >= Direction.Left ? level.height : 1)
}

function isFree(cell: number): boolean {
  return groundAt(0, cell) >= Ground.Floor && !balls[cell]
}

/** A move that leaves no trace in the history. */
export function walk(direction: Direction): Move {
  const step = stride(direction)
  const next = player + step
  const pushing = balls[next]
  if (!isFree(next + pushing * step)) return Move.Blocked
  facing = direction
  player = next
  setScore(score + 1)
  if (!pushing) return Move.Walked
  pushes++
  changeBall(next, -1)
  changeBall(next + step, 1)
  const ground = groundAt(0, next + step)
  if (ground === Ground.Dead) return Move.Stuck
  return ground >= Ground.Goal ? Move.Caught : Move.Pushed
}

export function move(direction: Direction): Move {
  const result = walk(direction)
  if (!result) return result
  if (made === UNDO_DEPTH) {
    history.rotate(1)
    made--
  }
  history[made++] = direction + +(result > Move.Walked) * PUSHED
  known = made
  return result
}

export function redo(): Move {
  return made < known ? walk(history[made++] & 3) : Move.Blocked
}

export function undo(): boolean {
  const last = history[made - 1]
  const step = stride(last & 3)
  // The last two tests only fail for a history that came from a forged save.
  if (!made || !isFree(player - step) || (last & PUSHED && !balls[player + step])) return false
  made--
  if (last & PUSHED) {
    changeBall(player + step, -1)
    changeBall(player, 1)
    pushes--
  }
  facing = last & 3
  player -= step
  setScore(score - 1)
  return true
}

// Each ball is its distance from the one before: a 1 for every 8 cells, a 0, then the rest in 3 bits.
// So 255 take 167 bytes at most. A field is dear, and a ball mostly needs only one.

function writeBalls(): void {
  const { indexOf } = balls
  for (let i = level.ballCount, from = 0; i; i--) {
    const cell = indexOf(1, from)
    let gap = cell - from
    for (; gap >= 128; gap -= 128) field(0xffff, 16)
    field(((gap & 7) << ((gap >> 3) + 1)) | ((1 << (gap >> 3)) - 1), (gap >> 3) + 4)
    from = cell + 1
  }
}

function readBalls(): void {
  const cells = level.width * level.height
  for (let i = level.ballCount, cell = -1; i; i--) {
    let bits = field(0, 4)
    for (; bits & 1; cell += 8) bits = (bits >> 1) | (field(0, 1) << 3)
    cell += (bits >> 1) + 1
    const ground = groundAt(0, cell)
    if (cell >= cells || ground < Ground.Floor) check(false)
    balls[cell] = 1
    if (ground < Ground.Goal) loose++
  }
}

export function syncPosition(): void {
  let index = field(level?.index, 10)
  const tag = field(level?.tag, 14) | (field(level?.tag >> 14, 14) << 14)
  if (loading) {
    // Packs may have come or gone since the save.
    if (index >= LEVEL_COUNT || tagOf(index) !== tag) index = findLevel(tag)
    check(index >= 0)
    useLevel(index)
  }
  player = field(player, 12)
  facing = field(facing, 2)
  pushes = field(pushes, 20)
  if (!loading) return writeBalls()
  readBalls()
  check(isFree(player) && loose)
}

/** A save keeps the last moves too, if the balls leave room for them. */
const SAVED_MOVES = 192
const MOST_BALLS_WITH_MOVES = 60

export function syncRules(): void {
  syncPosition()
  const room = level.ballCount > MOST_BALLS_WITH_MOVES ? 0 : SAVED_MOVES
  const count = field(Math.min(made, room), 8, Math.min(room, score))
  if (loading) made = known = count
  // Four moves to a field, since a save made on a move must not be felt.
  for (let i = made - count; i < made; i += 4) {
    const width = Math.min(4, made - i)
    const word = history[i] | (history[i + 1] << 3) | (history[i + 2] << 6) | (history[i + 3] << 9)
    const moves = field(word, width * 3)
    if (loading) for (let j = 0; j < width; j++) history[i + j] = (moves >> (j * 3)) & 7
  }
}
