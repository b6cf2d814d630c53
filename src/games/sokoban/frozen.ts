// Frozen balls: those that walls and other frozen balls keep from ever moving, except onto a dead square.
import { Image } from "@devicescript/graphics"
import { GROUND_DEAD, GROUND_WALL } from "../../generated/levels"

/** What a cell of `balls` holds. While a search goes on from a ball, that ball counts as a wall. */
const EMPTY = 0
const BALL = 1
const AS_WALL = 2
const DOWN = 1

let balls: Buffer
let groundAt: Image["get"]
/** From a cell to the one on its right. */
let right = 0
let stepsLeft = 0

export function watchBalls(cells: Buffer, ground: Image["get"], height: number): void {
  balls = cells
  groundAt = ground
  right = height
}

/** Bounds the searches that follow. One that runs out calls its ball free, so it can miss a warning but gives no wrong one. */
export function limitSearch(steps: number): void {
  stepsLeft = steps
}

/** Whether a ball is held on one axis. A neighbour holds it if that is held on the other axis in turn. */
function isHeld(cell: number, along: number, across: number): boolean {
  if (stepsLeft === 0) return false
  stepsLeft--
  const before = cell - along
  const after = cell + along
  const groundBefore = groundAt(0, before)
  const groundAfter = groundAt(0, after)
  if (groundBefore === GROUND_WALL || groundAfter === GROUND_WALL) return true
  if (groundBefore === GROUND_DEAD && groundAfter === GROUND_DEAD) return true
  if (balls[before] === AS_WALL || balls[after] === AS_WALL) return true
  balls[cell] = AS_WALL
  const held =
    (balls[before] === BALL && isHeld(before, across, along)) ||
    (balls[after] === BALL && isHeld(after, across, along))
  balls[cell] = BALL
  return held
}

export function isFrozen(cell: number): boolean {
  return isHeld(cell, DOWN, right) && isHeld(cell, right, DOWN)
}

/** The balls that would not be frozen without the frozen one at `cell`, and itself. They touch it or each other. */
export function frozenBy(cell: number): number[] {
  const group = [cell]
  for (const member of group) {
    for (const next of [member - DOWN, member + DOWN, member - right, member + right]) {
      if (balls[next] !== BALL || group.indexOf(next) >= 0) continue
      balls[cell] = EMPTY
      const isFrozenAnyway = isFrozen(next)
      balls[cell] = BALL
      if (!isFrozenAnyway && isFrozen(next)) group.push(next)
    }
  }
  return group
}
