// What comes of striking a brick, whatever strikes it.
import { mode, score, setScore } from "../../engine/session"
import { Brick } from "../../generated/walls"
import { maybeDropCapsule } from "./capsules"
import { Event, raise } from "./events"
import { Mode } from "./modes"
import { damage, grid } from "./wall"

/** A blow that cracked or broke a brick. */
export interface Hit {
  cell: number
  /** What stood there before the blow. */
  brick: Brick
}

/** Those that the view has yet to draw. */
export const hits: Hit[] = []

export function forgetHits(): void {
  hits.insert(0, -hits.length)
}

/** Strikes a cell that is not empty. The result is whether a brick broke. */
export function strike(cell: number): boolean {
  const brick = grid[cell]
  if (brick === Brick.Edge || brick === Brick.Unbreakable) {
    raise(brick === Brick.Edge ? Event.Edge : Event.Clang)
    return false
  }
  hits.push({ cell, brick })
  const points = damage(cell)
  if (points === 0) {
    raise(Event.Clang)
    return false
  }
  raise(Event.Brick)
  setScore(score + points)
  if (mode === Mode.Arcade) maybeDropCapsule(cell)
  return true
}
